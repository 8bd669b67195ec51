import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { permissionIn } from '#client/offline/views.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { SharedBy } from '#client/widgets/sharing/shared-by.tsx';
import { editPurpose } from '#domain/preparation/purposes/commands.ts';
import { isCompleted, LAST_STEP, type Purpose } from '#domain/preparation/purposes/purpose.ts';
import { obstacleOf } from '#domain/preparation/purposes/steps.ts';
import { StepBody, StepFoot, Steps } from '../steps.tsx';
import { AspectsStep } from './aspects-step.tsx';
import { PurposeSummary } from './purpose-summary.tsx';
import { TargetsStep } from './targets-step.tsx';
import { ValuesStep } from './values-step.tsx';

/** Every step saves as it goes, so closing it loses nothing. A reader sees only the summary. */
export function PurposeDialog({ doc }: { doc: ShownAs<Purpose> }): ReactElement {
  const { t } = useLingui();
  const { close } = useOpened();
  const { id: messageId, data } = doc;
  const { run } = useCommands(messageId);
  const permission = permissionIn(doc);
  // Looking back through a finished purpose is not saved, so it stays finished.
  const [revisited, setRevisited] = useState(LAST_STEP);
  const isFinished = permission === 'read' || isCompleted(data);
  const step = isFinished ? revisited : data.step;
  function goTo(to: number): void {
    if (isFinished) setRevisited(to);
    else run(editPurpose, { messageId, step: to });
  }
  const obstacle = obstacleOf({ ...data, step });
  const current = [
    {
      lead: t`Choose the aspects of your life, and write what you want from each.`,
      Body: AspectsStep,
    },
    {
      lead: t`Pick the targets that matter most. The method leaves out the first and last of each aspect.`,
      Body: TargetsStep,
    },
    { lead: t`Which values will guide you there?`, Body: ValuesStep },
  ][step];
  return (
    <Dialog
      title={data.name}
      onClose={close}
      closedBy={!current && data.content ? 'backdrop' : 'buttons'}
    >
      <SharedBy doc={doc} />
      {permission === 'owner' && (
        <Steps
          names={[t`Aspects`, t`Targets`, t`Values`, t({ message: 'Purpose', context: 'stage' })]}
          step={step}
          onBack={goTo}
        />
      )}
      <Conflicts of={data} />
      {current ? (
        <>
          <StepBody key={step} lead={current.lead}>
            <current.Body doc={doc} />
          </StepBody>
          <StepFoot obstacle={obstacle && t(obstacle)}>
            <Button variant="quiet" onClick={close}>
              <Trans>Later</Trans>
            </Button>
            {step > 0 && (
              <Button onClick={() => goTo(step - 1)}>
                <Trans>Back</Trans>
              </Button>
            )}
            <Button
              variant="primary"
              disabled={obstacle !== undefined}
              onClick={() => goTo(step + 1)}
            >
              {step + 1 === LAST_STEP ? t`Finish` : t`Next`}
            </Button>
          </StepFoot>
        </>
      ) : (
        <PurposeSummary doc={doc} />
      )}
    </Dialog>
  );
}
