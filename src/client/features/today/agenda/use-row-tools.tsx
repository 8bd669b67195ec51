import { lazy, type ReactElement, Suspense, useEffect, useMemo, useState } from 'react';
import { useDocument } from '#client/data/use-documents.ts';
import { todayNow, useToday } from '#client/data/use-now.ts';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { plans } from '#domain/plans/kind.ts';
import { actionsOf } from '#domain/plans/plan.ts';
import { isReadOnly } from '#domain/plans/viewer.ts';
import type { Placed } from '#domain/today/agenda.ts';
import { WhenDialog } from './when-dialog.tsx';

const EditDialog = lazy(async () => ({ default: (await import('./edit-dialog.tsx')).EditDialog }));

interface Opened {
  dialog: 'edit' | 'file' | 'when';
  item: Placed;
  /** The day on which she sees it. */
  on?: CalendarDate;
}

/** What a row asks of its screen. */
export interface RowTools {
  open(opened: Opened): void;
  /** Keeps a ticked action in its list, until the screen is left or the day ends. */
  keep(actionId: string): void;
}

function RowDialog(props: Opened & { onClose: () => void }): ReactElement | null {
  const { dialog, item, on, onClose } = props;
  const plan = useDocument(plans, item.plan.id);
  const isEditable = plan?.deletedAt === null && !isReadOnly(plan);
  const action = isEditable && actionsOf(plan.data).find(({ id }) => id === item.action.id);
  useEffect(() => void (action || onClose()), [action, onClose]);
  if (!action) return null;
  if (dialog === 'when') return <WhenDialog item={{ ...item, action }} {...{ on, onClose }} />;
  return (
    <Suspense>
      <EditDialog isFiling={dialog === 'file'} {...{ plan, action, onClose }} />
    </Suspense>
  );
}

const none: ReadonlySet<string> = new Set();

/** The dialogs belong to the screen, since a new date can take a row out of its list. */
export function useRowTools(): {
  tools: RowTools;
  kept: ReadonlySet<string>;
  dialog: ReactElement | undefined;
} {
  const today = useToday();
  const [opened, open] = useState<Opened>();
  const [kept, setKept] = useState({ today, ids: none });
  const tools = useMemo((): RowTools => {
    function keep(actionId: string): void {
      const today = todayNow();
      setKept((old) => {
        const ids = old.today === today ? old.ids : none;
        return ids.has(actionId) ? old : { today, ids: new Set(ids).add(actionId) };
      });
    }
    return { open, keep };
  }, []);
  return {
    tools,
    kept: kept.today === today ? kept.ids : none,
    dialog: opened && <RowDialog {...opened} onClose={() => open(undefined)} />,
  };
}
