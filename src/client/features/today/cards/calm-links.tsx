import type { ReactElement } from 'react';
import { ButtonLink } from '#client/ui/button.tsx';
import { useCalmTiles } from '#client/widgets/listening/use-calm-tiles.ts';
import styles from './side-card.module.css';

export function CalmLinks(): ReactElement {
  return (
    <div className={styles.calm}>
      {useCalmTiles().map(({ to, icon, label }) => (
        <ButtonLink key={to} to={to} icon={icon}>
          {label}
        </ButtonLink>
      ))}
    </div>
  );
}
