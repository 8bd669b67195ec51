import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { Play, RotateCw, TriangleAlert } from 'lucide-react';
import { type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { releaseSound, type SoundSource, takeSound } from '#client/audio/one-sound.ts';
import { reportActivity } from '#client/data/activities.ts';
import { useIsOffline } from '#client/data/use-sync.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button, IconButton } from '#client/ui/button.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { embedOf } from '#domain/catalogue/embeds.ts';
import { EmbedScreen } from './embed-screen.tsx';
import { FileScreen } from './file-screen.tsx';
import type { Phase, ScreenHandle } from './screen.ts';
import { here, type Video } from './use-video.ts';
import styles from './video-player.module.css';

const JUMP_DEBOUNCE_MS = 1000;

const errors = {
  loading: msg`An error occurred while loading the video.`,
  playing: msg`An error occurred while playing the video.`,
  pausing: msg`An error occurred while pausing the video.`,
  ending: msg`An error occurred when the video ended.`,
  seeking: msg`An error occurred while seeking in the video.`,
};

type Props = Video & { autoPlay?: boolean };

function Failure(props: { phase: Phase; url: string; onRetry: () => void }): ReactElement {
  const { i18n } = useLingui();
  const { downloads } = useWorkspace();
  const needsNetwork = useIsOffline() && !downloads.canPlay(props.url);
  return (
    <div className={styles.message}>
      <div role="alert">
        <p>{i18n._(errors[props.phase])}</p>
        {needsNetwork && (
          <p>
            <Trans>This video is not on this device, so it needs a connection.</Trans>
          </p>
        )}
      </div>
      <Button icon={RotateCw} onClick={props.onRetry}>
        <Trans>Try again</Trans>
      </Button>
    </div>
  );
}

function OneVideo({ autoPlay = false, ...video }: Props): ReactElement {
  const { url, title, imageUrl, indicator, href } = video;
  const { t } = useLingui();
  const workspace = useWorkspace();
  const id = useId();
  const embed = embedOf(url);
  const offline = useIsOffline();
  const screen = useRef<ScreenHandle>(null);
  const place = useRef(0);
  const jumpedAt = useRef(-Infinity);
  const [asked, setAsked] = useState(autoPlay);
  // A frame reports no failure to load, so it is not made without a network.
  const [failure, setFailure] = useState<Phase | undefined>(
    embed && autoPlay && offline ? 'loading' : undefined,
  );
  const [playing, setPlaying] = useState(false);
  const [jumps, setJumps] = useState(0);
  const [sounder] = useState<SoundSource>({ title, pause: () => screen.current?.pause() });

  const showsFrame = embed !== undefined && asked && !failure;
  useEffect(() => {
    // The frame starts by itself, and might not say so.
    if (showsFrame) takeSound(sounder);
  }, [showsFrame, sounder]);
  useEffect(() => () => releaseSound(sounder), [sounder]);
  useEffect(() => {
    if (!playing || failure || !indicator) return undefined;
    reportActivity(workspace, id, { indicator, href: href ?? here() });
    return () => reportActivity(workspace, id, undefined);
  }, [playing, failure, indicator, href, workspace, id]);

  function start(): void {
    setAsked(true);
    setPlaying(false);
    setFailure(embed && offline ? 'loading' : undefined);
  }
  async function finish(): Promise<void> {
    try {
      await video.onEnded?.();
    } catch {
      setFailure('ending');
    }
  }
  /** Tells of the end once more. She need not watch it all again. */
  function endAgain(): void {
    place.current = 0;
    setAsked(false);
    setFailure(undefined);
    void finish();
  }
  const events = {
    ref: screen,
    video,
    onPlaying(now: boolean): void {
      if (now) takeSound(sounder);
      setPlaying(now);
    },
    onEnded: () => void finish(),
    onError: setFailure,
    onJump(): void {
      // A drag is many jumps, and is announced once.
      if (performance.now() - jumpedAt.current > JUMP_DEBOUNCE_MS) setJumps(jumps + 1);
      jumpedAt.current = performance.now();
    },
  };

  function picture(): ReactElement {
    if (failure)
      return (
        <Failure phase={failure} url={url} onRetry={failure === 'ending' ? endAgain : start} />
      );
    if (!embed) return <FileScreen {...events} autoPlay={asked} place={place} />;
    if (asked) return <EmbedScreen {...events} embed={embed} />;
    // The other site learns nothing until she asks for its video.
    return (
      <div className={styles.message}>
        {imageUrl && <img src={imageUrl} alt="" />}
        <IconButton icon={Play} label={t`Play ${title}`} variant="primary" onClick={start} />
      </div>
    );
  }

  return (
    <div>
      <div className={styles.screen}>{picture()}</div>
      {jumps > 0 && (
        <div key={jumps} role="alert" className={styles.jump}>
          <Notice tone="warning" icon={TriangleAlert}>
            <Trans>This video counts only if you play it from the start, without skipping.</Trans>
          </Notice>
        </div>
      )}
    </div>
  );
}

/** The app's one video player. It sits in a page as it is, and `useVideo` opens it in a window. */
export function VideoPlayer(props: Props): ReactElement {
  return <OneVideo key={props.url} {...props} />;
}
