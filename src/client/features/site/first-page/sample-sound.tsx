import { useLingui } from '@lingui/react/macro';
import { Pause, Play } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { Button } from '#client/ui/button.tsx';
import { showToast } from '#client/ui/toast.tsx';

/** A sound for a visitor, who has no player. Nothing is fetched until she asks. */
export function SampleSound({ url, name }: { url: string; name: string }): ReactElement {
  const { t } = useLingui();
  const audio = useRef<HTMLAudioElement>(null);
  const [playing, setPlaying] = useState(false);
  function toggle(): void {
    const element = audio.current;
    if (playing) return element?.pause();
    if (element?.error) element.load();
    // A failure comes as the element's own error.
    element?.play().catch(() => undefined);
  }
  function fail(): void {
    audio.current?.pause();
    setPlaying(false);
    showToast(t`The sound did not load. Check the connection, and try again.`, { tone: 'error' });
  }
  return (
    <>
      <Button icon={playing ? Pause : Play} aria-pressed={playing} onClick={toggle}>
        {name}
      </Button>
      <audio
        ref={audio}
        src={url}
        preload="none"
        onPlay={() => setPlaying(true)}
        onPause={() => setPlaying(false)}
        onError={fail}
      />
    </>
  );
}
