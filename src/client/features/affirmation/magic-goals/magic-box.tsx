import { useLingui } from '@lingui/react/macro';
import { Pencil, Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useToday } from '#client/data/use-now.ts';
import { IconButton } from '#client/ui/button.tsx';
import { CardTable, type Column } from '#client/ui/card-table.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Menu } from '#client/ui/menu.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { ConflictBadge } from '#client/widgets/documents/conflicts.tsx';
import { deleteMagicGoal, editMagicGoal } from '#domain/affirmation/magic-goals/commands.ts';
import type { MagicGoal } from '#domain/affirmation/magic-goals/magic-goal.ts';
import { GoalDate } from './goal-date.tsx';
import styles from './magic-box.module.css';

type Goal = ShownAs<MagicGoal>;

function Tick({ goal }: { goal: Goal }): ReactElement {
  const { t } = useLingui();
  const { run } = useCommands();
  const today = useToday();
  const { name, endDate } = goal.data;
  const setEnd = (date: string | null): boolean =>
    run(editMagicGoal, { magicGoalId: goal.id, endDate: date });
  function tick(): void {
    if (!setEnd(today)) return;
    showToast(t`You achieved “${name}”.`, { action: { label: t`Undo`, run: () => setEnd(null) } });
  }
  return (
    <div className={styles.done} data-label={t`Achieved`}>
      <Checkbox
        label={t`Achieved: ${name}`}
        hideLabel
        checked={endDate !== null}
        disabled={endDate !== null}
        onChange={tick}
      />
      <GoalDate date={endDate} />
      {endDate && (
        <Menu
          label={t`Options for ${name}`}
          items={[{ label: t`Mark as not achieved`, icon: Undo2, run: () => setEnd(null) }]}
        />
      )}
    </div>
  );
}

interface MagicBoxProps {
  goals: Goal[];
  onView: (id: string) => void;
  onAnswer: (id: string) => void;
}

export function MagicBox({ goals, onView, onAnswer }: MagicBoxProps): ReactElement {
  const { t } = useLingui();
  const { remove } = useCommands();
  const columns: Column<Goal>[] = [
    {
      heading: t`Your goal`,
      card: 'title',
      cell: (goal) => (
        <>
          <button type="button" className={styles.name} onClick={() => onView(goal.id)}>
            <bdi>{goal.data.name}</bdi>
          </button>
          <ConflictBadge doc={goal} />
        </>
      ),
    },
    {
      heading: t`Start date`,
      card: 'line',
      cell: ({ data }) => (
        <span className={styles.start} data-label={t`Start date`}>
          <GoalDate date={data.startDate} />
        </span>
      ),
    },
    { heading: t`Achieved`, cell: (goal) => <Tick goal={goal} /> },
    {
      heading: t`Answer again`,
      cell: ({ id, data: { name } }) => (
        <IconButton icon={Pencil} label={t`Answer again: ${name}`} onClick={() => onAnswer(id)} />
      ),
    },
    {
      heading: t`Delete`,
      card: 'corner',
      cell: ({ id, data: { name } }) => (
        <IconButton
          icon={Trash2}
          label={t`Delete ${name}`}
          onClick={() => remove(deleteMagicGoal, { magicGoalId: id }, t`Deleted “${name}”`)}
        />
      ),
    },
  ];
  return <CardTable label={t`Magic box`} columns={columns} rows={goals} keyOf={({ id }) => id} />;
}
