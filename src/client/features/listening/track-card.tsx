import { useLingui } from '@lingui/react/macro';
import { MonitorPlay } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Queue } from '#client/audio/player-state.ts';
import { usePlayer } from '#client/audio/use-player.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { usePicked } from '#client/state/use-store.ts';
import { IconButton } from '#client/ui/button.tsx';
import { classNames } from '#client/ui/class-names.ts';
import { Grid, Hint } from '#client/ui/layout.tsx';
import { queueOf } from '#client/widgets/catalogue/queues.ts';
import { NoTracks } from '#client/widgets/catalogue/search-box.tsx';
import { formatLength } from '#client/widgets/catalogue/track-length.ts';
import { useVideo } from '#client/widgets/catalogue/video/use-video.ts';
import { AddToPlaylist } from '#client/widgets/listening/add-to-playlist.tsx';
import { DownloadControl } from '#client/widgets/listening/download-control.tsx';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import { TrackControls } from '#client/widgets/listening/track-controls.tsx';
import type { Track } from '#domain/catalogue/tracks.ts';
import styles from './track-card.module.css';

interface TrackCardProps {
  track: Track;
  /** The queue that it plays in, or the name of its screen if it plays alone. */
  within: Queue | string;
  /** On a wide screen, its cover is large and on top. */
  poster?: boolean;
  heading?: 'h2' | 'h3';
  /** In place of its description. */
  children?: ReactNode;
  /** More buttons. */
  actions?: ReactNode;
}

export function TrackCard(props: TrackCardProps): ReactElement {
  const { track, within, poster, heading: Heading = 'h2', children, actions } = props;
  const { key, frequency, videoUrl, imageUrl, indicator } = track;
  const { t } = useLingui();
  const locale = useLocale();
  const video = useVideo();
  const name = track.name[locale];
  const queue = typeof within === 'string' ? queueOf(key, within, [track]) : within;
  const isCurrent = usePicked(usePlayer().state, ({ current }) => current?.track.key === key);
  const length = formatLength(track.seconds);
  const namesFrequency = !frequency || name.includes(String(frequency));
  return (
    <article
      aria-label={name}
      className={classNames(styles.card, poster && styles.poster)}
      data-current={isCurrent}
      style={{ '--colour': track.colour }}
    >
      <div className={styles.art}>
        <TrackArt track={track} />
      </div>
      <div className={styles.text}>
        <Heading>{name}</Heading>
        <Hint>{namesFrequency ? length : t`${frequency} Hz · ${length}`}</Hint>
        {children ?? <Hint>{track.description[locale]}</Hint>}
      </div>
      <div className={styles.actions}>
        <TrackControls queue={queue} entryId={key} />
        {videoUrl && (
          <IconButton
            icon={MonitorPlay}
            label={t`Watch ${name}`}
            onClick={() =>
              video.open({ url: videoUrl, title: name, imageUrl, indicator, loop: true })
            }
          />
        )}
        {actions}
        <AddToPlaylist track={track} />
        <DownloadControl track={track} compact />
      </div>
    </article>
  );
}

interface TrackCardsProps {
  tracks: Track[];
  card: (track: Track) => ReactNode;
  className?: string;
}

export function TrackCards({ tracks, card, className }: TrackCardsProps): ReactElement {
  if (tracks.length === 0) return <NoTracks />;
  return (
    <Grid className={className}>
      {tracks.map((track) => (
        <li key={track.key}>{card(track)}</li>
      ))}
    </Grid>
  );
}
