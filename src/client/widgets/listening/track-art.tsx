import { AudioWaveform } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Track } from '#domain/catalogue/tracks.ts';
import styles from './track-art.module.css';

interface TrackArtProps {
  track: Pick<Track, 'colour' | 'imageUrl'>;
  /** In pixels. Without it, the picture is as wide as its place. */
  size?: number;
}

/** A cover. Its colour stands in while the picture loads, or if there is none. */
export function TrackArt({ track: { colour, imageUrl }, size }: TrackArtProps): ReactElement {
  const [broken, setBroken] = useState<string>();
  return (
    <span className={styles.art} style={{ '--colour': colour, '--size': size && `${size}px` }}>
      <AudioWaveform aria-hidden />
      {imageUrl && imageUrl !== broken && (
        <img src={imageUrl} alt="" loading="lazy" onError={() => setBroken(imageUrl)} />
      )}
    </span>
  );
}
