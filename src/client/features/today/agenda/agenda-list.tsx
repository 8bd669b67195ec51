import { Plural } from '@lingui/react/macro';
import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '#client/ui/button.tsx';
import type { Placed } from '#domain/today/agenda.ts';
import styles from './agenda.module.css';
import { AgendaRow, type AgendaRowProps } from './agenda-row.tsx';

/** How many rows "Show more" adds. */
export const MORE_ROWS = 25;

interface AgendaListProps extends Omit<AgendaRowProps, 'item'> {
  label: string;
  items: Placed[];
  /** How many there are, listed or not. */
  total: number;
  onMore?: () => void;
}

export function AgendaList({ label, items, total, onMore, ...row }: AgendaListProps): ReactElement {
  const count = total - items.length;
  return (
    <>
      <ul aria-label={label} className={styles.list}>
        {items.map((item) => (
          <AgendaRow key={item.action.id} item={item} {...row} />
        ))}
      </ul>
      {count > 0 && (
        <Button variant="quiet" icon={ChevronDown} className={styles.more} onClick={onMore}>
          <Plural value={count} one="# more action" other="# more actions" />
        </Button>
      )}
    </>
  );
}

interface GroupProps {
  title: string;
  /** Beside the title. */
  hint?: string;
  isLate?: boolean;
  /** At the heading's end. */
  action?: ReactNode;
  children: ReactNode;
}

/** A heading and its rows. */
export function AgendaGroup({ title, hint, isLate, action, children }: GroupProps): ReactElement {
  return (
    <div className={styles.group}>
      <div className={styles.head}>
        <h2 data-late={isLate}>
          {title} {hint && <small>{hint}</small>}
        </h2>
        {action}
      </div>
      {children}
    </div>
  );
}
