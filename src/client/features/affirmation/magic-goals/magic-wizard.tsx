import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useSharedDraft } from '#client/data/use-draft.ts';
import { useToday } from '#client/data/use-now.ts';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Card, Row } from '#client/ui/layout.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { type Faults, wordsIn } from '#domain/affirmation/magic-goals/answers.ts';
import { createMagicGoal } from '#domain/affirmation/magic-goals/commands.ts';
import {
  back,
  LAST_STEP,
  type MagicWizard as State,
  magicWizard,
  newMagicWizard,
  send,
  stepFields,
} from '#domain/affirmation/magic-goals/wizard.ts';
import { LoopingMusic } from '../possibility/looping-music.tsx';
import { StartOver } from '../possibility/start-over.tsx';
import type { Music } from '../possibility/use-music.ts';
import { AnswerInput } from './answer-input.tsx';
import { ChangingLine, Imagining } from './imagining.tsx';
import styles from './magic.module.css';
import { StepHead } from './step-head.tsx';

export function MagicWizard({
  music,
  onSaved,
}: {
  music: Music;
  onSaved: () => void;
}): ReactElement {
  const { t } = useLingui();
  const { run } = useCommands();
  const today = useToday();
  const [state = newMagicWizard, setDraft] = useSharedDraft('new-magic-goal', magicWizard);
  const [faults, setFaults] = useState<Faults>();
  // Not on arrival, when the focus may be moving along the tabs.
  const [begun, setBegun] = useState(false);
  const { step, answers, startedAt } = state;
  const field = stepFields[step];

  function keep(next: State): void {
    setBegun(true);
    setFaults(undefined);
    setDraft(next, { label: t`Transfiguration magic`, text: wordsIn(next.answers) });
  }

  function onSend(): void {
    const sent = send(state, Date.now());
    keep(sent.state);
    setFaults(sent.faults);
    if (!sent.finished) return;
    if (!run(createMagicGoal, { id: newId(), ...sent.state.answers, startDate: today })) return;
    setDraft(undefined);
    showToast(t`Your goal is in the magic box.`);
    onSaved();
  }

  return (
    <Card className={styles.wizard}>
      <Form onSubmit={onSend}>
        <StepHead step={step} />
        {field ? (
          <AnswerInput
            key={field}
            field={field}
            answers={answers}
            faults={faults}
            autoFocus={begun}
            onChange={(next) => keep({ ...state, answers: next })}
          />
        ) : (
          <Imagining name={answers.name} />
        )}
        <Row end>
          {step > 0 && (
            <>
              <StartOver onClear={() => keep(newMagicWizard)} onUndo={() => keep(state)} />
              <Button onClick={() => keep(back(state))}>
                <Trans>Back</Trans>
              </Button>
            </>
          )}
          <Button key={step} type="submit" variant="primary" autoFocus={begun && !field}>
            {step === LAST_STEP ? t`Save` : t`Send`}
          </Button>
        </Row>
      </Form>
      {startedAt !== null && (
        <div className={styles.mood}>
          <ChangingLine startedAt={startedAt} />
          <LoopingMusic music={music} />
        </div>
      )}
    </Card>
  );
}
