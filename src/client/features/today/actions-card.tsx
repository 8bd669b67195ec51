import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { ChartColumn, Plus, SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useDocuments } from '#client/data/use-documents.ts';
import { Button, ButtonLink, IconButton } from '#client/ui/button.tsx';
import { Card, Hint } from '#client/ui/layout.tsx';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { plans } from '#domain/plans/kind.ts';
import type { Urgency } from '#domain/today/agenda.ts';
import { AgendaList } from './agenda/agenda-list.tsx';
import { useAgenda } from './agenda/use-agenda.ts';
import { ClearDay, FirstStep } from './empty-day.tsx';
import { PlansDialog } from './plans-dialog.tsx';
import { QuickAddDialog } from './quick-add-dialog.tsx';
import styles from './today.module.css';
import { UrgencyFilter } from './urgency-filter.tsx';

function Actions({ today }: { today: CalendarDate }): ReactElement {
  const { t } = useLingui();
  const [only, setOnly] = useState<Urgency>();
  const agenda = useAgenda(today, only);
  const { items, counts, done } = agenda;
  return (
    <>
      <UrgencyFilter counts={counts} only={only} onChange={setOnly} />
      {items.length > 0 ? <AgendaList label={t`Today’s actions`} agenda={agenda} /> : <ClearDay />}
      <footer className={styles.foot}>
        <Hint role="status">
          {done > 0 && (
            <Plural value={done} one="# action done today" other="# actions done today" />
          )}
        </Hint>
        <ButtonLink to="/review" variant="quiet" icon={ChartColumn}>
          <Trans>Review</Trans>
        </ButtonLink>
      </footer>
    </>
  );
}

export function ActionsCard({ today }: { today: CalendarDate }): ReactElement {
  const { t } = useLingui();
  const hasPlans = useDocuments(plans).length > 0;
  // The home screen's shortcut opens Quick add by the address.
  const { add } = useSearch({ from: '/_user/_shell/_member/portal' });
  const [dialog, setDialog] = useState<'add' | 'plans' | undefined>(add && 'add');
  const navigate = useNavigate();
  function close(): void {
    setDialog(undefined);
    if (add) void navigate({ to: '/portal', replace: true });
  }
  return (
    <Card aria-label={t`Today`}>
      <header className={styles.head}>
        <h2>{t`Today`}</h2>
        {hasPlans && (
          <IconButton
            icon={SlidersHorizontal}
            label={t`Plans in Today`}
            aria-haspopup="dialog"
            onClick={() => setDialog('plans')}
          />
        )}
        <Button
          variant={hasPlans ? 'primary' : 'secondary'}
          icon={Plus}
          aria-haspopup="dialog"
          onClick={() => setDialog('add')}
        >
          <Trans>Quick add</Trans>
        </Button>
      </header>
      {/* A new day forgets yesterday's ticks, and leaves an open dialog alone. */}
      {hasPlans ? <Actions key={today} today={today} /> : <FirstStep />}
      {dialog === 'add' && <QuickAddDialog today={today} onClose={close} />}
      {dialog === 'plans' && <PlansDialog onClose={close} />}
    </Card>
  );
}
