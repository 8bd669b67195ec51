import { useLingui } from '@lingui/react/macro';
import { Music2, Pause, VolumeX } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { setAudioSession } from '#client/audio/audio-session.ts';
import { releaseSound, takeSound } from '#client/audio/one-sound.ts';
import { Button } from '#client/ui/button.tsx';
import { Notice } from '#client/ui/notice.tsx';
import type { Music } from './use-music.ts';

/** It belongs to its screen and not to the player, whose queue and place it must leave alone. */
function Loop({ url, onRetry }: { url: string; onRetry: () => void }): ReactElement {
  const { t } = useLingui();
  const audio = useRef<HTMLAudioElement>(null);
  const [playing, setPlaying] = useState(false);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    const element = audio.current;
    if (!element) return undefined;
    setAudioSession('playback');
    // After a reload the browser may want a tap first, which the button is there for.
    element.play().catch(() => undefined);
    return () => {
      element.pause();
      releaseSound(element);
    };
  }, []);
  function toggle(): void {
    if (playing) audio.current?.pause();
    else audio.current?.play().catch(() => undefined);
  }
  if (failed)
    return (
      <Notice
        icon={VolumeX}
        actions={<Button onClick={onRetry}>{t`Try again`}</Button>}
      >{t`The music could not be played, so this goes on in silence.`}</Notice>
    );
  return (
    <>
      <audio
        ref={audio}
        src={url}
        loop
        onPlay={({ currentTarget }) => {
          takeSound(currentTarget);
          setPlaying(true);
        }}
        onPause={() => setPlaying(false)}
        onError={() => setFailed(true)}
      />
      <Button variant="quiet" icon={playing ? Pause : Music2} onClick={toggle}>
        {playing ? t`Pause the music` : t`Play the music`}
      </Button>
    </>
  );
}

/** Plays for as long as it is mounted, or says why it cannot. */
export function LoopingMusic({ music: { url, offline } }: { music: Music }): ReactElement {
  const { t } = useLingui();
  const [tries, setTries] = useState(0);
  if (url) return <Loop key={url + tries} url={url} onRetry={() => setTries(tries + 1)} />;
  return (
    <Notice icon={VolumeX}>
      {offline
        ? t`The music is not on this device yet, so this goes on in silence. It downloads when you open this tool online.`
        : t`The music could not be played, so this goes on in silence.`}
    </Notice>
  );
}
