import { Trans } from '@lingui/react/macro';
import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '#client/ui/button.tsx';
import styles from './agenda-row.module.css';
import { AgendaRow } from './agenda-row.tsx';
import type { LiveAgenda } from './use-agenda.ts';

interface AgendaListProps {
  label: string;
  agenda: LiveAgenda;
  menu?: (item: LiveAgenda['items'][number]) => ReactNode;
}

export function AgendaList({ label, agenda, menu }: AgendaListProps): ReactElement {
  const { items, today, keep, showMore } = agenda;
  return (
    <>
      <ul aria-label={label} className={styles.list}>
        {items.map((item) => (
          <AgendaRow key={item.action.id} item={item} today={today} onTick={keep}>
            {menu?.(item)}
          </AgendaRow>
        ))}
      </ul>
      {showMore && (
        <Button variant="quiet" icon={ChevronDown} onClick={showMore}>
          <Trans>Show more</Trans>
        </Button>
      )}
    </>
  );
}
