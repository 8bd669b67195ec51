import { createLink } from '@tanstack/react-router';
import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Marked } from './marked.tsx';
import styles from './tile.module.css';

interface TileProps extends ComponentProps<'a'> {
  icon: LucideIcon;
  label: string;
  hint?: string;
  /** A dot or a count on the icon's corner. */
  mark?: ReactNode;
}

function Tile({ icon: Icon, label, hint, mark, ...anchor }: TileProps): ReactElement {
  return (
    <a {...anchor} className={styles.tile}>
      <span className={styles.mark}>
        <Marked mark={mark}>
          <Icon />
        </Marked>
      </span>
      <span className={styles.text}>
        <strong>{label}</strong>
        {hint && <small>{hint}</small>}
      </span>
      <ChevronRight />
    </a>
  );
}

/** A large link to a tool. */
export const TileLink = createLink(Tile);
