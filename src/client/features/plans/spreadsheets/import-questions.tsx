import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatDigits } from '#client/i18n/format-number.ts';
import { formatTag } from '#client/i18n/format-style.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Choice } from '#client/ui/choice.tsx';
import { Select } from '#client/ui/select.tsx';
import type { Choices, PlacedText } from '#domain/plans/spreadsheets/conventions.ts';
import { dateOrders } from '#domain/plans/spreadsheets/dates.ts';
import type { Reading } from '#domain/plans/spreadsheets/read-plan.ts';
import { columnLetter, encodings, excerpt } from '#domain/plans/spreadsheets/sheet.ts';
import { decimalMarks } from '#domain/text/numbers.ts';
import { ImportColumns } from './import-columns.tsx';
import { ImportStatuses } from './import-statuses.tsx';

/** Asks by example. Where the file gives the answer away, that answer shows and can be changed. */
export function ImportQuestions({
  reading: { sheets, doubts },
  choices,
  onChange,
}: {
  reading: Reading;
  choices: Choices;
  onChange: (choices: Choices) => void;
}): ReactElement {
  const { t } = useLingui();
  const { encoding, table, statuses, emptyCells, bareRows, dateOrder, decimalMark } = doubts;
  const locale = useLocale();
  const dates = new Intl.DateTimeFormat(formatTag(locale), {
    dateStyle: 'long',
    timeZone: 'UTC',
  });
  function question({ row, index, text: written }: PlacedText): string {
    const [column, text] = [columnLetter(index), excerpt(written)];
    return t`What does “${text}” in row ${row}, column ${column} mean? The others like it are read the same way.`;
  }
  return (
    <>
      {sheets.length > 1 && (
        <Select
          label={t`Sheet`}
          value={choices.sheet ?? sheets[0]}
          onChange={({ target }) => onChange({ sheet: target.value })}
        >
          {sheets.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </Select>
      )}
      {encoding?.readings && (
        <Choice
          cards
          label={t`Which of these reads correctly?`}
          value={choices.encoding}
          options={encodings.flatMap((value) => {
            const text = encoding.readings?.[value];
            return text === undefined
              ? []
              : {
                  value,
                  label: (
                    <span>
                      <bdi>{text}</bdi> · {value}
                    </span>
                  ),
                };
          })}
          onChange={(value) => onChange({ encoding: value })}
        />
      )}
      {encoding && !encoding.readings && (
        <Select
          label={t`Text encoding`}
          value={choices.encoding ?? encoding.way}
          onChange={({ target }) => onChange({ encoding: encodings[target.selectedIndex] })}
        >
          {encodings.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      )}
      {table && <ImportColumns {...{ table, choices, onChange }} />}
      {statuses && <ImportStatuses {...{ statuses, choices, onChange }} />}
      {emptyCells && (
        <Choice
          label={t`What does an empty aspect or goal mean?`}
          value={choices.emptyCells ?? emptyCells}
          options={[
            { value: 'continue', label: t`The one above` },
            { value: 'apart', label: t`It has none` },
          ]}
          onChange={(value) => onChange({ ...choices, emptyCells: value })}
        />
      )}
      {bareRows && (
        <Choice
          label={t`What is a row with only a name?`}
          value={choices.bareRows ?? bareRows}
          options={[
            { value: 'goals', label: t`Goal` },
            { value: 'actions', label: t`Action` },
          ]}
          onChange={(value) => onChange({ ...choices, bareRows: value })}
        />
      )}
      {dateOrder && (
        <Choice
          label={question(dateOrder)}
          value={choices.dateOrder ?? dateOrder.way}
          options={dateOrders.map((value) => ({
            value,
            label: dates.format(Date.parse(dateOrder.readings[value] ?? '')),
          }))}
          onChange={(value) => onChange({ ...choices, dateOrder: value })}
        />
      )}
      {decimalMark && (
        <Choice
          label={question(decimalMark)}
          value={choices.decimalMark ?? decimalMark.way}
          options={decimalMarks.map((value) => {
            const reading = decimalMark.readings[value] ?? 0;
            const number = formatDigits(reading, locale);
            const thousands = Math.abs(reading) >= 1000;
            return { value, label: thousands ? t`${number} (thousands)` : t`${number} (decimal)` };
          })}
          onChange={(value) => onChange({ ...choices, decimalMark: value })}
        />
      )}
    </>
  );
}
