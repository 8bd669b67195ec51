import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { ShownAs } from '#client/data/use-documents.ts';
import { DateText } from '#client/i18n/date-text.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import type { WorkedProblem } from '#domain/affirmation/problems/worked-problem.ts';
import { Chain } from './chain.tsx';
import styles from './problems.module.css';

export function ProblemView({
  doc,
  onClose,
}: {
  doc: ShownAs<WorkedProblem>;
  onClose: () => void;
}): ReactElement {
  const { t } = useLingui();
  const { name, goal, firstStep, startDate, chain } = doc.data;
  const facts: [string, ReactElement | false][] = [
    [t`Problem`, <bdi>{name}</bdi>],
    [t`Your goal`, <bdi>{goal}</bdi>],
    [t`The way there`, chain.length > 1 && <Chain links={chain} />],
    [
      t`Plan: the first step`,
      <strong>
        <bdi>{firstStep}</bdi>
      </strong>,
    ],
    [t`Start date`, startDate !== null && <DateText date={startDate} />],
  ];
  return (
    <Dialog title={t`Problem solving`} onClose={onClose}>
      <dl className={styles.facts}>
        {facts.map(
          ([label, value]) =>
            value && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      <DocumentScope doc={doc}>
        <Conflicts of={doc.data} />
      </DocumentScope>
    </Dialog>
  );
}
