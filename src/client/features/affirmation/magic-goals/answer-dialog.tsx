import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { Row } from '#client/ui/layout.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import {
  answerFields,
  type Answers,
  changesFrom,
  type Faults,
  faultsIn,
  tidied,
  typedAnswers,
  wordsIn,
} from '#domain/affirmation/magic-goals/answers.ts';
import { editMagicGoal } from '#domain/affirmation/magic-goals/commands.ts';
import type { MagicGoal } from '#domain/affirmation/magic-goals/magic-goal.ts';
import { AnswerInput } from './answer-input.tsx';

/** `seen` is what the goal held when typing began: sync rule 6. */
const answerDraft = v.object({ answers: typedAnswers, seen: typedAnswers });

export function AnswerDialog({
  doc,
  onClose,
}: {
  doc: ShownAs<MagicGoal>;
  onClose: () => void;
}): ReactElement {
  const { t } = useLingui();
  const { run } = useCommands();
  const [draft, setDraft] = useDraft(`${doc.id}.answers`, answerDraft);
  const [faults, setFaults] = useState<Faults>();
  const { answers, seen } = draft ?? { answers: doc.data, seen: doc.data };
  const title = t`Answer again`;

  function keep(next: Answers): void {
    setFaults(undefined);
    setDraft({ answers: next, seen }, { label: title, text: wordsIn(next) });
  }

  function leave(): void {
    setDraft(undefined);
    onClose();
  }

  function save(): void {
    if (!draft) return onClose();
    const tidy = tidied(answers);
    const found = faultsIn(tidy, answerFields);
    keep(tidy);
    setFaults(found);
    if (found.size > 0) return undefined;
    if (run(editMagicGoal, { magicGoalId: doc.id, ...changesFrom(seen, tidy) })) leave();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <DocumentScope doc={doc}>
        <Conflicts of={doc.data} />
      </DocumentScope>
      <Form onSubmit={save}>
        {answerFields.map((field) => (
          <AnswerInput
            key={field}
            field={field}
            answers={answers}
            faults={faults}
            onChange={keep}
          />
        ))}
        <Row end>
          <Button onClick={leave}>
            <Trans>Cancel</Trans>
          </Button>
          <Button type="submit" variant="primary">
            <Trans>Save</Trans>
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}
