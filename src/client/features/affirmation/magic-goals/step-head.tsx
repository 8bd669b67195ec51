import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Hint, Stack } from '#client/ui/layout.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';

const questions = [
  msg`What do you want to achieve?`,
  msg`Imagine that it has happened`,
  msg`What will you do to get there?`,
  msg`What could stand in your way?`,
  msg`What do you want to remember?`,
];

/** Where the wizard or the viewer stands, and what that step asks. */
export function StepHead({ step }: { step: number }): ReactElement {
  const { t, i18n } = useLingui();
  const [number, total, question] = [step + 1, questions.length, questions[step]];
  const place = t`Step ${number} of ${total}`;
  return (
    <Stack tight>
      <Hint>{place}</Hint>
      <ProgressBar label={place} fraction={number / total} />
      <h2 aria-live="polite">{question && i18n._(question)}</h2>
    </Stack>
  );
}
