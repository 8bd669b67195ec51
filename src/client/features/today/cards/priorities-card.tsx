import { useLingui } from '@lingui/react/macro';
import { Target } from 'lucide-react';
import type { ReactElement } from 'react';
import { useBuiltIn } from '#client/data/use-documents.ts';
import { useReader } from '#client/data/use-reader.ts';
import { prioritiesFor } from '#domain/today/journal/journal.ts';
import { journal } from '#domain/today/journal/kind.ts';
import { firstDayOfWeek } from '#domain/today/weeks.ts';
import styles from './side-card.module.css';
import { SideCard } from './side-card.tsx';

export function PrioritiesCard(): ReactElement | null {
  const { t } = useLingui();
  const { today, weekStart } = useReader();
  const priorities = prioritiesFor(useBuiltIn(journal).data, firstDayOfWeek(today, weekStart));
  if (priorities.length === 0) return null;
  return (
    <SideCard icon={Target} title={t`This week’s priorities`} programme="preparation">
      <ul className={styles.top}>
        {priorities.map((text, place) => (
          <li key={place}>
            <bdi>{text}</bdi>
          </li>
        ))}
      </ul>
    </SideCard>
  );
}
