import type { ReactElement } from 'react';
import type { Queue } from '#client/audio/player-state.ts';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import styles from './playlist-card.module.css';

const blank = { colour: '#0d6b70', imageUrl: null };

/** Its first four covers as a mosaic, or with fewer its first. */
export function PlaylistCover({ queue }: { queue: Queue }): ReactElement {
  const covers = [...new Map(queue.entries.map(({ track }) => [track.imageUrl, track])).values()];
  const shown = covers.length < 4 ? [covers[0] ?? blank] : covers.slice(0, 4);
  return (
    <span className={styles.cover}>
      {shown.map((cover) => (
        <TrackArt key={cover.imageUrl} track={cover} />
      ))}
    </span>
  );
}
