import { Trans, useLingui } from '@lingui/react/macro';
import { ChevronUp, X } from 'lucide-react';
import { lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import type { PlayerState, QueueEntry } from '#client/audio/player-state.ts';
import { usePlayer } from '#client/audio/use-player.ts';
import { usePortalAccess } from '#client/data/use-me.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { useStore } from '#client/state/use-store.ts';
import { IconButton } from '#client/ui/button.tsx';
import { EvictionToast } from '#client/widgets/listening/eviction-notice.tsx';
import { Timeline } from '#client/widgets/listening/sliders.tsx';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import { VideoHost } from '../video/video-host.tsx';
import styles from './player-bar.module.css';
import { SleepLeft } from './sleep-control.tsx';
import { RepeatButton, Transport } from './transport.tsx';

const FullPlayer = lazy(async () => ({ default: (await import('./full-player.tsx')).FullPlayer }));

function Bar({
  current,
  queue,
}: Pick<PlayerState, 'queue'> & { current: QueueEntry }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const player = usePlayer();
  const [open, setOpen] = useState(false);
  return (
    <div className={styles.player}>
      <section className={styles.bar} aria-label={t`Player`}>
        <button
          type="button"
          className={styles.track}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <span className="visually-hidden">
            <Trans>Open the player</Trans>
          </span>
          <TrackArt track={current.track} size={40} />
          <span className={styles.names}>
            <strong>{current.track.name[locale]}</strong>
            <small>
              <bdi>{queue?.name}</bdi>
            </small>
          </span>
          <ChevronUp />
        </button>
        <Transport />
        <div className={styles.rest}>
          <Timeline />
          <SleepLeft />
          <RepeatButton />
          <IconButton icon={X} label={t`Stop`} onClick={() => player.stop()} />
        </div>
      </section>
      <Suspense>{open && <FullPlayer onClose={() => setOpen(false)} />}</Suspense>
    </div>
  );
}

/**
 * The player on every screen, with what else outlives navigation: the video window and notices.
 * Something else that runs can put a bar of its own in the slot.
 */
export function PlayerBar(): ReactElement {
  const player = usePlayer();
  const { current, queue } = useStore(player.state);
  const subscribed = usePortalAccess();
  useEffect(() => {
    if (!subscribed) player.stop();
  }, [subscribed, player]);
  return (
    <>
      <div data-dock-slot />
      {current && <Bar current={current} queue={queue} />}
      <VideoHost />
      <EvictionToast />
    </>
  );
}
