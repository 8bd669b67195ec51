import { Trans, useLingui } from '@lingui/react/macro';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '#client/ui/button.tsx';
import { Row, Stack } from '#client/ui/layout.tsx';
import { TextArea, TextField } from '#client/ui/text-field.tsx';
import {
  type AnswerField,
  type Answers,
  blankPair,
  type Faults,
} from '#domain/affirmation/magic-goals/answers.ts';
import { MOST_PAIRS, type Pair } from '#domain/affirmation/magic-goals/magic-goal.ts';
import { explainIssue } from '#domain/validation.ts';
import styles from './magic.module.css';

interface AnswerInputProps {
  field: AnswerField;
  answers: Answers;
  faults: Faults | undefined;
  autoFocus?: boolean;
  onChange: (answers: Answers) => void;
}

/** The control for one of a goal's answers, in the wizard and when answering again. */
export function AnswerInput({
  field,
  answers,
  faults,
  autoFocus,
  onChange,
}: AnswerInputProps): ReactElement {
  const { t, i18n } = useLingui();
  function labelled(path: string, label: string): { label: string; error: string | undefined } {
    const fault = faults?.get(path);
    return { label, error: fault && i18n._(explainIssue(fault, label)) };
  }

  if (field !== 'problems') {
    const labels = { name: t`Your goal`, activity: t`Activities`, note: t`Note` };
    const control = {
      ...labelled(field, labels[field]),
      autoFocus,
      value: answers[field],
      onChange: ({ target }: { target: { value: string } }) =>
        onChange({ ...answers, [field]: target.value }),
    };
    return field === 'name' ? (
      <TextField autoComplete="off" {...control} />
    ) : (
      <TextArea {...control} />
    );
  }

  const { problems } = answers;
  const setPairs = (pairs: Pair[]): void => onChange({ ...answers, problems: pairs });
  return (
    <Stack>
      {problems.map((pair, at) => {
        const number = at + 1;
        const half = (name: keyof Pair, label: string): ReactElement => (
          <TextField
            {...labelled(`problems.${at}.${name}`, label)}
            autoComplete="off"
            autoFocus={name === 'obstacle' && (at === 0 ? autoFocus : pair === blankPair)}
            value={pair[name]}
            onChange={({ target }) =>
              setPairs(problems.with(at, { ...pair, [name]: target.value }))
            }
          />
        );
        return (
          <div key={at} role="group" aria-label={t`Obstacle ${number}`} className={styles.pair}>
            {half('obstacle', t`Obstacle`)}
            {half('solution', t`Solution`)}
            {problems.length > 1 && (
              <IconButton
                icon={X}
                label={t`Remove obstacle ${number}`}
                onClick={() => setPairs(problems.toSpliced(at, 1))}
              />
            )}
          </div>
        );
      })}
      <Row>
        <Button
          icon={Plus}
          disabled={problems.length >= MOST_PAIRS}
          onClick={() => setPairs([...problems, blankPair])}
        >
          <Trans>Add another obstacle</Trans>
        </Button>
      </Row>
    </Stack>
  );
}
