import { createLink } from '@tanstack/react-router';
import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import styles from './tile.module.css';

interface TileProps extends ComponentProps<'a'> {
  icon: LucideIcon;
  label: string;
  hint?: string;
}

function Tile({ icon: Icon, label, hint, ...anchor }: TileProps): ReactElement {
  return (
    <a {...anchor} className={styles.tile}>
      <span className={styles.mark}>
        <Icon />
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
