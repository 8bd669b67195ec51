import { useLingui } from '@lingui/react/macro';
import { ChevronDown } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { Digits } from '#client/i18n/digits.tsx';
import { IconButton } from '#client/ui/button.tsx';
import type { SortableRow } from '#client/ui/sortable.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import type { Aspect, Goal } from '#domain/plans/plan.ts';
import { progressOf, progressText } from '#domain/plans/progress.ts';
import { useOutlineView } from './outline-view.ts';
import { PartMenu } from './part-menu.tsx';
import { PartName } from './part-name.tsx';
import styles from './plan-parts.module.css';

const Fold = memo(function Fold({ id, name }: { id: string; name: string }): ReactElement {
  const { t } = useLingui();
  const { folded, setFolded } = useOutlineView();
  const isOpen = !folded.has(id);
  return (
    <IconButton
      icon={ChevronDown}
      label={isOpen ? t`Collapse ${name}` : t`Expand ${name}`}
      aria-expanded={isOpen}
      className={styles.fold}
      onClick={() =>
        setFolded(isOpen ? [...folded, id] : [...folded].filter((other) => other !== id))
      }
    />
  );
});

type PartHeadProps = { part: Aspect | Goal } & Pick<SortableRow, 'handle' | 'moves'>;

/** The line that heads an aspect or a goal. */
export const PartHead = memo(function PartHead({
  part,
  handle,
  moves,
}: PartHeadProps): ReactElement {
  const { i18n } = useLingui();
  const { viewer } = useOutlineView();
  const { canEdit } = useDocumentScope();
  const { id, name } = part;
  const isAspect = 'goals' in part;
  const progress = progressOf(isAspect ? part.goals : [part], viewer);
  // Habits alone are counted by their days.
  const [done, total] = progress.total
    ? [progress.done, progress.total]
    : [progress.daysDone, progress.days];
  const level = isAspect ? 'aspect' : 'goal';
  const Heading = isAspect ? 'h2' : 'h3';
  return (
    <>
      <div className={styles.head}>
        <Fold id={id} name={name} />
        <Heading>
          <PartName level={level} id={id} name={name} />
        </Heading>
        {total > 0 && (
          <span
            role="img"
            aria-label={progressText(progress, i18n)}
            dir="ltr"
            className={styles.count}
          >
            <Digits>{`${done}/${total}`}</Digits>
          </span>
        )}
        {canEdit && handle}
        {canEdit && <PartMenu level={level} id={id} name={name} items={moves} />}
      </div>
      <Conflicts of={part} />
    </>
  );
});
