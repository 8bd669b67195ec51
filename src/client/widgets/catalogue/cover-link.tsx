import { createLink } from '@tanstack/react-router';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { classNames } from '#client/ui/class-names.ts';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import type { TrackKind } from '#domain/catalogue/tracks.ts';
import styles from './cover-link.module.css';
import { useTracks } from './queues.ts';

interface CoverProps extends ComponentProps<'a'> {
  /** The link shows the cover of this track, or else of the first track of its kind. */
  cover: [kind: TrackKind, entityId?: string];
  label: string;
  hint: string;
}

function Cover({ cover: [kind, id], label, hint, ...anchor }: CoverProps): ReactElement {
  const tracks = useTracks(kind);
  return (
    <li>
      <a {...anchor} className={styles.link}>
        <TrackArt track={tracks.find(({ entityId }) => entityId === id) ?? tracks[0]} />
        <span className={styles.text}>
          <strong>{label}</strong>
          <small>{hint}</small>
        </span>
      </a>
    </li>
  );
}

/** A pictured link to a part of the catalogue. It belongs in `CoverLinks`. */
export const CoverLink = createLink(Cover);

export function CoverLinks({
  wide,
  children,
}: {
  wide?: boolean;
  children: ReactNode;
}): ReactElement {
  return <ul className={classNames(styles.links, wide && styles.wide)}>{children}</ul>;
}
