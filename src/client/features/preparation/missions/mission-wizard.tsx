import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import type { Mission } from '#domain/preparation/missions/mission.ts';
import { LAST_STEP } from '#domain/preparation/missions/wizard.ts';
import { StepBody, StepFoot, Steps } from '../steps.tsx';
import { EntriesStep } from './entries-step.tsx';
import { FinancialFields } from './financial-fields.tsx';
import { LastStep } from './last-step.tsx';
import { useWizard } from './use-wizard.ts';

export function MissionWizard({ doc }: { doc?: ShownAs<Mission> }): ReactElement {
  const { t } = useLingui();
  const { state, change, obstacle, save, discard } = useWizard(doc);
  const { close } = useOpened();
  const { step } = state;
  const leads = [
    t`What will you call this year?`,
    t`Name five skills that you want to grow, and the work behind each.`,
    t`Write five goals for the year.`,
    t`Choose the three skills and three goals that come first.`,
  ];
  function next(): void {
    if (obstacle) return;
    if (step === LAST_STEP) save();
    else change({ step: step + 1 });
  }
  return (
    <Dialog
      title={doc ? t`Edit the mission` : t`New mission`}
      onClose={discard}
      onBack={close}
      closedBy="buttons"
    >
      <Steps
        names={[t`Name`, t`Skills`, t`Goals`, t`Top three`]}
        step={step}
        onBack={(step) => change({ step })}
      />
      <StepBody key={step} lead={leads[step] ?? ''}>
        {step === 0 && (
          <Form onSubmit={next}>
            <TextField
              label={t`Mission name`}
              placeholder={t`Example: The year of mastery`}
              data-autofocus
              autoComplete="off"
              value={state.name}
              onChange={({ target }) => change({ name: target.value })}
            />
          </Form>
        )}
        {step === 1 && <EntriesStep of="skills" state={state} change={change} />}
        {step === 2 && <EntriesStep of="goals" state={state} change={change} />}
        {step === 2 && <FinancialFields state={state} change={change} />}
        {step === LAST_STEP && <LastStep state={state} change={change} />}
      </StepBody>
      <StepFoot obstacle={obstacle}>
        {step > 0 && (
          <Button onClick={() => change({ step: step - 1 })}>
            <Trans>Back</Trans>
          </Button>
        )}
        <Button variant="primary" disabled={obstacle !== undefined} onClick={next}>
          {step === LAST_STEP ? t`Save` : t`Next`}
        </Button>
      </StepFoot>
    </Dialog>
  );
}
