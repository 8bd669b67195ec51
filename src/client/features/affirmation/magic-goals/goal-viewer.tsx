import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import type { ShownAs } from '#client/data/use-documents.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint, Row, Rows } from '#client/ui/layout.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import type { MagicGoal } from '#domain/affirmation/magic-goals/magic-goal.ts';
import { LAST_STEP, stepFields } from '#domain/affirmation/magic-goals/wizard.ts';
import { GoalDate } from './goal-date.tsx';
import { Imagining } from './imagining.tsx';
import styles from './magic.module.css';
import { StepHead } from './step-head.tsx';

function Answer({ goal, step }: { goal: MagicGoal; step: number }): ReactElement {
  const { t } = useLingui();
  const field = stepFields[step];
  if (!field) return <Imagining name={goal.name} />;
  if (field === 'problems') {
    return (
      <Rows>
        {goal.problems.map(({ obstacle, solution }, at) => (
          <li key={at}>
            <div>
              <Hint>
                <bdi>{obstacle}</bdi>
              </Hint>
              <bdi>{solution}</bdi>
            </div>
          </li>
        ))}
      </Rows>
    );
  }
  return (
    <>
      <p dir="auto">{goal[field]}</p>
      {field === 'name' && (
        <Hint>
          {t`Start date`} <GoalDate date={goal.startDate} />
          {goal.endDate && <> · {t`Achieved`} </>}
          <GoalDate date={goal.endDate} />
        </Hint>
      )}
    </>
  );
}

/** A saved goal, in the five steps that made it. */
export function GoalViewer({
  doc,
  onClose,
}: {
  doc: ShownAs<MagicGoal>;
  onClose: () => void;
}): ReactElement {
  const { t } = useLingui();
  const [step, setStep] = useState(0);
  const last = step === LAST_STEP;
  return (
    <Dialog title={doc.data.name} onClose={onClose}>
      <StepHead step={step} />
      <div className={styles.saved}>
        <Answer goal={doc.data} step={step} />
      </div>
      <DocumentScope doc={doc}>
        <Conflicts of={doc.data} />
      </DocumentScope>
      <Row end>
        <Button disabled={step === 0} onClick={() => setStep(step - 1)}>
          <Trans>Back</Trans>
        </Button>
        <Button variant="primary" data-autofocus onClick={last ? onClose : () => setStep(step + 1)}>
          {last ? t`Finish` : t`Next`}
        </Button>
      </Row>
    </Dialog>
  );
}
