import { Trans, useLingui } from '@lingui/react/macro';
import { WandSparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useToday } from '#client/data/use-now.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { TextArea, TextField } from '#client/ui/text-field.tsx';
import { toggleTop } from '#domain/preparation/missions/entry-list.ts';
import { TOP, topOf } from '#domain/preparation/missions/mission.ts';
import { type ListName, missionOf } from '#domain/preparation/missions/wizard.ts';
import { Part } from '../part.tsx';
import type { StepProps } from './use-wizard.ts';

function TopThree({
  of,
  title,
  state,
  change,
}: StepProps & { of: ListName; title: string }): ReactElement {
  const list = state[of];
  const isFull = topOf(list.entries).length >= TOP;
  return (
    <Part title={title}>
      <div>
        {list.entries.map(({ name, topThree }, at) => (
          <Checkbox
            key={at}
            label={name}
            checked={topThree}
            disabled={isFull && !topThree}
            onChange={() => change({ [of]: toggleTop(list, at) })}
          />
        ))}
      </div>
    </Part>
  );
}

export function LastStep(props: StepProps): ReactElement {
  const { state, change } = props;
  const { t } = useLingui();
  const locale = useLocale();
  const today = useToday();
  const note = state.note ?? missionOf(state, locale)?.note;
  return (
    <>
      <TopThree of="skills" title={t`Skills`} {...props} />
      <TopThree of="goals" title={t`Goals`} {...props} />
      <TextField
        label={t`Due date`}
        type="date"
        dir="ltr"
        min={today}
        value={state.dueDate}
        onChange={({ target }) => change({ dueDate: target.value })}
      />
      {typeof note === 'string' && (
        <TextArea
          label={t`Mission note`}
          value={note}
          onChange={({ target }) => change({ note: target.value })}
        />
      )}
      {state.note === '' && (
        <Button icon={WandSparkles} onClick={() => change({ note: null })}>
          <Trans>Suggest a wording</Trans>
        </Button>
      )}
      {state.note && state.base && (
        <Hint>
          <Trans>
            The note is in your own words, so it stays as it is. Clear it to get a new one.
          </Trans>
        </Hint>
      )}
    </>
  );
}
