import { useLingui } from '@lingui/react/macro';
import { Pause, Play, Repeat, SkipBack, SkipForward, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePlayer } from '#client/audio/use-player.ts';
import { formatClock } from '#client/i18n/format.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { useStore } from '#client/state/use-store.ts';
import { IconButton } from '#client/ui/button.tsx';
import styles from './player-bar.module.css';
import { TrackArt } from './track-art.tsx';

function Timeline(): ReactElement {
  const { t } = useLingui();
  const player = usePlayer();
  const { position, duration } = useStore(player.time);
  return (
    <div className={styles.timeline} dir="ltr">
      <span>{formatClock(position)}</span>
      <input
        type="range"
        aria-label={t`Position in the track`}
        aria-valuetext={formatClock(position)}
        max={Math.floor(duration)}
        value={Math.floor(position)}
        style={{ '--played': `${(100 * position) / (duration || 1)}%` }}
        onChange={({ target }) => player.seek(target.valueAsNumber)}
      />
      <span>{formatClock(duration)}</span>
    </div>
  );
}

export function PlayerBar(): ReactElement | null {
  const { t } = useLingui();
  const locale = useLocale();
  const player = usePlayer();
  const { current, queue, playing, repeat } = useStore(player.state);
  if (!current) return null;
  return (
    <section className={styles.bar} aria-label={t`Player`}>
      <div className={styles.track}>
        <TrackArt track={current.track} size={40} />
        <p>
          <strong>{current.track.name[locale]}</strong>
          <small>
            <bdi>{queue?.name}</bdi>
          </small>
        </p>
      </div>
      <div className={styles.transport} dir="ltr">
        <IconButton icon={SkipBack} label={t`Previous track`} onClick={() => player.previous()} />
        <IconButton
          icon={playing ? Pause : Play}
          label={playing ? t`Pause` : t`Play`}
          variant="primary"
          onClick={() => (playing ? player.pause() : player.resume())}
        />
        <IconButton icon={SkipForward} label={t`Next track`} onClick={() => player.next()} />
      </div>
      <div className={styles.rest}>
        <Timeline />
        <IconButton
          icon={Repeat}
          label={t`Repeat`}
          aria-pressed={repeat}
          onClick={() => player.setRepeat(!repeat)}
        />
        <IconButton icon={X} label={t`Stop`} onClick={() => player.stop()} />
      </div>
    </section>
  );
}
