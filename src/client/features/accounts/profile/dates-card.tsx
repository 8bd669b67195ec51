import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useBuiltIn } from '#client/data/use-documents.ts';
import { useToday } from '#client/data/use-now.ts';
import { DateText } from '#client/i18n/date-text.tsx';
import { plainStyle } from '#client/i18n/format-style.ts';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { Card, Hint } from '#client/ui/layout.tsx';
import { WordingChoice } from '#client/widgets/affirmation/wording-choice.tsx';
import { setPreferences } from '#domain/accounts/preferences/commands.ts';
import { preferences, weekStart as weekStarts } from '#domain/accounts/preferences/kind.ts';
import { arabicDigits } from '#domain/digits.ts';
import type { Digits } from '#domain/locale.ts';
import { weekdayName } from '#domain/plans/schedules/repeat-text.ts';

const SAMPLE = '123';

export function DatesCard(): ReactElement {
  const { t, i18n } = useLingui();
  const { run } = useCommands();
  const { hijri, digits, weekStart = 0 } = { ...plainStyle, ...useBuiltIn(preferences).data };
  const today = useToday();
  const options: { value: Digits; label: string }[] = [
    { value: 'latn', label: `${t`Western`} ${SAMPLE}` },
    { value: 'arab', label: `${t`Arabic-Indic`} ${arabicDigits(SAMPLE)}` },
  ];
  return (
    <Card>
      <h2>
        <Trans>Dates, numbers and words</Trans>
      </h2>
      <Checkbox
        label={t`Show Hijri dates too (Umm al-Qura)`}
        checked={hijri}
        onChange={(hijri) => run(setPreferences, { hijri })}
      />
      <Choice
        label={t`Digits in Arabic`}
        value={digits}
        options={options}
        onChange={(digits) => run(setPreferences, { digits })}
      />
      <Choice
        label={t`The week starts on`}
        value={weekStart}
        options={weekStarts.options.map((value) => ({ value, label: weekdayName(value, i18n) }))}
        onChange={(weekStart) => run(setPreferences, { weekStart })}
      />
      <Hint>
        <Trans>
          Today is <DateText date={today} />
        </Trans>
      </Hint>
      <WordingChoice />
    </Card>
  );
}
