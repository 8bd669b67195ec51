import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { inOrder } from '#client/audio/play-order.ts';
import { usePlayer } from '#client/audio/use-player.ts';
import { isOnDevice } from '#client/data/download-sets.ts';
import { useIsOffline } from '#client/data/use-sync.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { formatClock } from '#client/i18n/format.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { useStore } from '#client/state/use-store.ts';
import { DownloadedMark } from '#client/widgets/listening/download-control.tsx';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import styles from './full-player.module.css';

/** The queue in the order that it will play. A tap jumps to a track. */
export function QueueList(): ReactElement | null {
  const { t } = useLingui();
  const locale = useLocale();
  const player = usePlayer();
  const { queue, current, order } = useStore(player.state);
  const { downloads } = useWorkspace();
  useStore(downloads.state);
  const offline = useIsOffline();
  if (!queue || queue.entries.length < 2) return null;
  return (
    <section aria-label={t`Queue`}>
      <h3>
        <Trans>Queue</Trans>
      </h3>
      <ol className={styles.queue}>
        {inOrder(queue.entries, order).map(({ id, track }) => (
          <li key={id}>
            <button
              type="button"
              aria-current={id === current?.id}
              onClick={() => player.play(queue, id)}
            >
              <TrackArt track={track} size={36} />
              <span className={styles.name}>
                {track.name[locale]} <DownloadedMark track={track} />
                {offline && !isOnDevice(track, downloads) && (
                  <small>
                    <Trans>Not downloaded: it will be skipped</Trans>
                  </small>
                )}
              </span>
              <small dir="ltr">{formatClock(track.seconds)}</small>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
