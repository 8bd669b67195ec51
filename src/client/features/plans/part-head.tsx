import { useLingui } from '@lingui/react/macro';
import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from '#client/ui/button.tsx';
import type { SortableRow } from '#client/ui/sortable.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import type { Progress } from '#domain/plans/plan.ts';
import { useOutlineView } from './outline-view.ts';
import { PartMenu } from './part-menu.tsx';
import styles from './plan-parts.module.css';

interface PartHeadProps {
  part: { id: string; name: string };
  row: SortableRow;
  progress: Progress;
  onDelete: (message: string) => void;
  /** The heading. */
  children: ReactNode;
}

/** The line that heads an aspect or a goal. */
export function PartHead({ part, row, progress, onDelete, children }: PartHeadProps): ReactElement {
  const { t } = useLingui();
  const { canEdit } = useDocumentScope();
  const { folded, setFolded } = useOutlineView();
  const { id, name } = part;
  const { done, total } = progress;
  const isOpen = !folded.has(id);
  const toggle = (): void =>
    setFolded(isOpen ? [...folded, id] : [...folded].filter((other) => other !== id));
  return (
    <>
      <div className={styles.head}>
        <IconButton
          icon={ChevronDown}
          label={isOpen ? t`Collapse ${name}` : t`Expand ${name}`}
          aria-expanded={isOpen}
          className={styles.fold}
          onClick={toggle}
        />
        {children}
        {total > 0 && (
          <span
            role="img"
            aria-label={t`Actions done: ${done} of ${total}`}
            dir="ltr"
            className={styles.count}
          >
            {done}/{total}
          </span>
        )}
        {canEdit && row.handle}
        {canEdit && <PartMenu name={name} items={row.moves} onDelete={onDelete} />}
      </div>
      <Conflicts of={part} />
    </>
  );
}
