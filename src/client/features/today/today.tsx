import type { ReactElement } from 'react';
import { useToday } from '#client/data/use-now.ts';
import { ActionsCard } from './actions-card.tsx';
import { IntentionCard } from './intention-card.tsx';
import { ListeningCard } from './listening-card.tsx';
import { MagicGoalsCard } from './magic-goals-card.tsx';
import { MissionCard } from './mission-card.tsx';
import styles from './today.module.css';

/** What to do today, from every tool. A card with nothing to say is left out. */
export function Today(): ReactElement {
  const today = useToday();
  return (
    <div className={styles.today}>
      <ActionsCard today={today} />
      <div className={styles.aside}>
        <IntentionCard />
        <MissionCard today={today} />
        <MagicGoalsCard />
        <ListeningCard />
      </div>
    </div>
  );
}
