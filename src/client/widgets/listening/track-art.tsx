import { AudioWaveform } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Track } from '#domain/catalogue/tracks.ts';
import styles from './track-art.module.css';

interface TrackArtProps {
  /** With no colour, it has the brand's. */
  track: Partial<Pick<Track, 'colour' | 'imageUrl'>> | undefined;
  /** In pixels. Without it, the picture is as wide as its place. */
  size?: number;
}

/** A cover. Its colour stands in while the picture loads, or if there is none. */
export function TrackArt({ track, size }: TrackArtProps): ReactElement {
  const { colour = 'var(--brand-deep)', imageUrl } = track ?? {};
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
