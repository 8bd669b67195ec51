import { Trans, useLingui } from '@lingui/react/macro';
import { Headphones, Pause, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePlayer } from '#client/audio/use-player.ts';
import { formatClock } from '#client/i18n/format.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { usePicked, useStore } from '#client/state/use-store.ts';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import styles from './side-card.module.css';
import { SideCard } from './side-card.tsx';

/** The player comes back paused at its last place, and this takes it up from there. */
export function ListeningCard(): ReactElement | null {
  const { t } = useLingui();
  const locale = useLocale();
  const player = usePlayer();
  const { current, playing } = useStore(player.state);
  const pausedAt = usePicked(player.time, ({ position }) => (playing ? 0 : position));
  if (!current) return null;
  const time = formatClock(pausedAt);
  return (
    <SideCard icon={Headphones} title={t`Continue listening`} programme="frequency">
      <button
        type="button"
        className={styles.link}
        onClick={() => (playing ? player.pause() : player.resume())}
      >
        <TrackArt track={current.track} size={44} />
        <span className={styles.text}>
          <span>{current.track.name[locale]}</span>
          <small>
            {playing && <Trans>Playing now</Trans>}
            {!playing && current.track.seconds < Infinity && <Trans>Resume from {time}</Trans>}
          </small>
        </span>
        {playing ? <Pause /> : <Play />}
      </button>
    </SideCard>
  );
}
