import { Trans, useLingui } from '@lingui/react/macro';
import { CalendarArrowUp, CalendarCheck, CalendarPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { permissionIn } from '#client/offline/views.ts';
import { Card, Hint } from '#client/ui/layout.tsx';
import { Menu } from '#client/ui/menu.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { addDays, type CalendarDate } from '#domain/calendar-date.ts';
import { editAction } from '#domain/plans/commands.ts';
import type { AgendaItem } from '#domain/today/agenda.ts';
import { AgendaList } from '../agenda/agenda-list.tsx';
import { useAgenda } from '../agenda/use-agenda.ts';

function Reschedule({ item, today }: { item: AgendaItem; today: CalendarDate }): ReactElement {
  const { t } = useLingui();
  const { run } = useCommands(item.plan.id);
  const { id: actionId, name, endDate: before } = item.action;
  const set = (endDate: CalendarDate | null, was: CalendarDate | null): boolean =>
    run(editAction, { actionId, endDate, was: { endDate: was } });
  const moveBy = (days: number) => (): void => {
    const after = addDays(today, days);
    if (!set(after, before)) return;
    const action = { label: t`Undo`, run: () => set(before, after) };
    showToast(t`“${name}” has a new date`, { action });
  };
  return (
    <Menu
      label={t`Options for ${name}`}
      items={[
        { label: t`Finish it today`, icon: CalendarCheck, run: moveBy(0) },
        { label: t`Give it a week`, icon: CalendarPlus, run: moveBy(7) },
        { label: t`Give it a month`, icon: CalendarArrowUp, run: moveBy(30) },
      ]}
    />
  );
}

export function SlippingCard({ today }: { today: CalendarDate }): ReactElement {
  const { t } = useLingui();
  const agenda = useAgenda(today, 'delayed');
  const title = t`What is slipping`;
  return (
    <Card aria-label={title}>
      <div>
        <h2>{title}</h2>
        <Hint>
          {agenda.items.length > 0 ? (
            <Trans>Plans change. Tick what is done, and give the rest a date that suits you.</Trans>
          ) : (
            <Trans>Nothing is past its date.</Trans>
          )}
        </Hint>
      </div>
      {agenda.items.length > 0 && (
        <AgendaList
          label={title}
          agenda={agenda}
          menu={(item) =>
            permissionIn(item.plan) !== 'read' &&
            !item.action.complete && <Reschedule item={item} today={today} />
          }
        />
      )}
    </Card>
  );
}
