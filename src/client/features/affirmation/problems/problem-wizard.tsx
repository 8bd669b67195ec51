import { Trans, useLingui } from '@lingui/react/macro';
import { Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useSharedDraft } from '#client/data/use-draft.ts';
import { useToday } from '#client/data/use-now.ts';
import { Button } from '#client/ui/button.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { Hint, Row } from '#client/ui/layout.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { createProblem } from '#domain/affirmation/problems/commands.ts';
import {
  canReopen,
  enter,
  isFull,
  newProblemWizard,
  problemOf,
  type ProblemWizard as State,
  problemWizard,
  type Question,
  reopen,
  wordsIn,
} from '#domain/affirmation/problems/wizard.ts';
import { isCalendarDate } from '#domain/calendar-date.ts';
import { optionalText } from '#domain/fields.ts';
import { explainIssue } from '#domain/validation.ts';
import { StartOver } from '../possibility/start-over.tsx';
import { Chain } from './chain.tsx';
import { QuestionForm } from './question-form.tsx';

const oneLine = optionalText();

export function ProblemWizard({ onClose }: { onClose: () => void }): ReactElement {
  const { t, i18n } = useLingui();
  const { run } = useCommands();
  const today = useToday();
  const [state = newProblemWizard, setDraft] = useSharedDraft('new-problem', problemWizard);
  const { asking, chain, nothing } = state;
  const title = t`New problem`;
  const keep = (next: State): void => setDraft(next, { label: title, text: wordsIn(next) });
  const faultIn = (field: Question): v.BaseIssue<unknown> | undefined =>
    v.safeParse(oneLine, state[field]).issues?.[0];
  const tooLong = Boolean(faultIn('name') ?? faultIn('goal') ?? faultIn('prevention'));
  const startDate = state.startDate ?? today;
  const dateFits = isCalendarDate(startDate) && startDate >= today;
  const problem = problemOf(state, today);

  function question(field: Question, label: string): ReactElement {
    const fault = faultIn(field);
    return (
      <QuestionForm
        // Each round's fields are new ones, which take the focus.
        key={field === 'name' ? field : field + chain.length}
        label={label}
        value={state[field]}
        error={fault && i18n._(explainIssue(fault, t`Your answer`))}
        current={field === asking}
        onChange={(text) => keep({ ...state, [field]: text })}
        onEnter={() => !tooLong && keep(enter(state, field))}
      />
    );
  }

  function send(): void {
    if (!problem || !dateFits || !run(createProblem, { id: newId(), ...problem })) return;
    setDraft(undefined);
    onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      {question('name', t`What is the problem? Put it as a question.`)}
      {chain.length > 0 && <Chain links={chain} />}
      {asking !== 'name' &&
        question(
          'goal',
          chain.length ? t`What goal would get you past that?` : t`What do you want instead?`,
        )}
      {asking === 'prevention' && (
        <>
          {question('prevention', t`What prevents you?`)}
          {isFull(state) && (
            <Hint>{t`The chain is as long as it can be. Make this goal your first step.`}</Hint>
          )}
          <Checkbox
            label={t`Nothing prevents me`}
            checked={nothing}
            onChange={(checked) => keep({ ...state, nothing: checked })}
          />
        </>
      )}
      {nothing && (
        <Form onSubmit={send}>
          <TextField
            label={t`When will you take this first step?`}
            type="date"
            dir="ltr"
            min={today}
            value={startDate}
            error={dateFits ? undefined : t`Choose today or a later date.`}
            onChange={({ target }) => keep({ ...state, startDate: target.value })}
          />
          {state.prevention.trim() && (
            <Hint>{t`To send, clear what you wrote about what prevents you.`}</Hint>
          )}
          <Button type="submit" variant="primary" disabled={!problem || tooLong}>
            <Trans>Send</Trans>
          </Button>
        </Form>
      )}
      {asking !== 'name' && (
        <Row>
          <StartOver onClear={() => keep(newProblemWizard)} onUndo={() => keep(state)} />
          {canReopen(state) && (
            <Button variant="quiet" icon={Undo2} onClick={() => keep(reopen(state))}>
              <Trans>Back</Trans>
            </Button>
          )}
        </Row>
      )}
    </Dialog>
  );
}
