import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Choice } from '#client/ui/choice.tsx';
import type { Choices, StatusDoubt } from '#domain/plans/spreadsheets/conventions.ts';

interface StatusesProps {
  statuses: StatusDoubt[];
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** One question for each status word that is not known, however many rows have it. */
export function ImportStatuses({ statuses, choices, onChange }: StatusesProps): ReactElement {
  const { t } = useLingui();
  const chosen = new Map(choices.statuses);
  return (
    <>
      {statuses.map(({ text, word, count, way }) => (
        <Choice
          key={text}
          label={t`What does the status “${word}” mean? Rows that have it: ${count}`}
          value={chosen.get(text) ?? way}
          options={[
            { value: 'done', label: t`Done` },
            { value: 'open', label: t`Not done` },
            { value: 'skip', label: t`Leave out` },
          ]}
          onChange={(meaning) =>
            onChange({ ...choices, statuses: [...new Map(chosen).set(text, meaning)] })
          }
        />
      ))}
    </>
  );
}
