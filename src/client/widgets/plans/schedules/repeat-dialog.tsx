import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { useToday } from '#client/data/use-now.ts';
import { DateText } from '#client/i18n/date-text.tsx';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Select } from '#client/ui/select.tsx';
import { FieldError, TextField } from '#client/ui/text-field.tsx';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { AppError, attempt } from '#domain/app-error.ts';
import { sameValue } from '#domain/documents/field-edits.ts';
import {
  type Pattern,
  type PatternKind,
  patternKinds,
  patternOf,
  repeatOf,
  usualPattern,
} from '#domain/plans/schedules/patterns.ts';
import { type Repeat, repeat as repeatSchema } from '#domain/plans/schedules/repeat.ts';
import { HIJRI_SCALE } from '#domain/plans/schedules/rule.ts';
import type { Scheduled } from '#domain/plans/schedules/schedule.ts';
import { readNumber } from '#domain/text/numbers.ts';
import { NextDates } from './next-dates.tsx';
import { PatternFields } from './pattern-fields.tsx';

const kindLabels = {
  daily: msg`Every day`,
  weekdays: msg`On chosen weekdays`,
  interval: msg`Every few days`,
  perWeek: msg`Some times a week`,
  perMonth: msg`Some times a month`,
  monthly: msg`Every month`,
  yearly: msg`Every year`,
  hijriDays: msg`Days of each Hijri month`,
  hijriMonth: msg`A whole Hijri month`,
  rule: msg`A calendar rule (RRULE)`,
};

const days = v.pipe(
  v.string(),
  v.transform(readNumber),
  v.number(),
  v.integer(),
  v.minValue(1),
  v.maxValue(1000),
);
const typedText = v.object({ kind: v.picklist(['interval', 'rule']), text: v.string() });

interface RepeatDialogProps {
  of: Scheduled;
  /** Names the draft of what she types. */
  holderId: string;
  /** Throw an AppError to refuse it. */
  onSave: (repeat: Repeat | null) => void;
  onClose: () => void;
}

export function RepeatDialog({ of, holderId, onSave, onClose }: RepeatDialogProps): ReactElement {
  const { t, i18n } = useLingui();
  const today = useToday();
  const [typed, setTyped] = useDraft(`${holderId}.repeat-text`, typedText);
  const [pattern, setPattern] = useState((): Pattern => {
    const held = of.repeat
      ? patternOf(of.repeat, of.startDate ?? of.repeatFrom ?? today)
      : usualPattern(of.startDate ?? today);
    return { ...held, kind: typed?.kind ?? held.kind };
  });
  const [repeats, setRepeats] = useState(true);
  const [error, setError] = useState<string>();
  const { kind } = pattern;
  const typedKind = repeats && (kind === 'interval' || kind === 'rule') && kind;
  const label = kind === 'rule' ? t`Rule` : t`Days from one to the next`;
  const text =
    typed?.kind === kind ? typed.text : kind === 'rule' ? pattern.rule : String(pattern.count);

  const chosen = attempt((): Repeat | null => {
    if (!repeats) return null;
    if (kind === 'rule') return checkText(repeatSchema, text, label);
    if (kind === 'weekdays' && pattern.weekdays.length === 0)
      throw new AppError(400, 'invalid', msg`Choose at least one day.`);
    return repeatOf(
      kind === 'interval' ? { ...pattern, count: checkText(days, text, label) } : pattern,
    );
  });
  function change(changes: Partial<Pattern>): void {
    setError(undefined);
    setPattern({ ...pattern, ...changes });
  }
  function choose(next: PatternKind | undefined): void {
    setRepeats(Boolean(next));
    change(next ? { kind: next, count: Math.min(pattern.count, 7) } : {});
  }
  function save(): void {
    const refusal = chosen instanceof AppError ? chosen : attempt(() => onSave(chosen));
    if (refusal instanceof AppError) return setError(errorText(refusal));
    setTyped(undefined);
    onClose();
  }

  return (
    <Dialog title={t`Repeat`} onClose={onClose}>
      <Form onSubmit={save}>
        <Select
          label={t`How often`}
          value={repeats ? kind : ''}
          onChange={({ target }) => choose(patternKinds.find((one) => one === target.value))}
        >
          <option value="">{t`Does not repeat`}</option>
          {patternKinds.map((one) => (
            <option key={one} value={one}>
              {i18n._(kindLabels[one])}
            </option>
          ))}
        </Select>
        {repeats && <PatternFields pattern={pattern} onChange={change} />}
        {typedKind && (
          <TextField
            label={label}
            dir="ltr"
            autoComplete="off"
            inputMode={kind === 'rule' ? undefined : 'numeric'}
            value={text}
            error={error}
            onChange={({ target: { value } }) => {
              setError(undefined);
              setTyped(
                { kind: typedKind, text: value },
                value ? { label: t`Repeat`, text: value } : undefined,
              );
            }}
          />
        )}
        {error && !typedKind && <FieldError>{error}</FieldError>}
        {chosen && !(chosen instanceof AppError) && (
          <>
            <NextDates
              of={{
                ...of,
                repeat: chosen,
                ...(!sameValue(chosen, of.repeat) && { repeatFrom: today, earlier: null }),
              }}
              today={today}
            />
            {of.endDate && (
              <Hint>
                <Trans>
                  It stops at the action’s end date, <DateText date={of.endDate} />.
                </Trans>
              </Hint>
            )}
            {String(chosen).includes(HIJRI_SCALE) && (
              <Hint>{t`By the Umm al-Qura calendar. A sighting can differ by a day.`}</Hint>
            )}
          </>
        )}
        {of.repeat && <Hint>{t`A change counts from today. Earlier days stay as they were.`}</Hint>}
        <Button type="submit" variant="primary">
          <Trans>Save</Trans>
        </Button>
      </Form>
    </Dialog>
  );
}
