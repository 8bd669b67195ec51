import * as v from 'valibot';
import { isCalendarDate } from './calendar-date.ts';
import { westernDigits } from './digits.ts';
import { limits } from './limits.ts';
import { fitsIn, withoutInvisible } from './text/characters.ts';
import { numberMeanings, readNumber } from './text/numbers.ts';

/** NUL is dropped: SQLite cuts text at it and PostgreSQL refuses it. */
export const trimmedText = v.pipe(
  v.string(),
  v.transform((text) => text.replaceAll('\0', '').trim()),
);

export const id = v.pipe(v.string(), v.uuid());

/** Counts what a reader sees, so an emoji or a letter with its vowels is one. It fails as its model does. */
export function maxCharacters(limit: number): v.MaxCodePointsAction<string, number, undefined> {
  const model = v.maxCodePoints<string, number>(limit);
  return {
    ...model,
    '~run': (dataset, config) =>
      dataset.typed && fitsIn(dataset.value, limit) ? dataset : model['~run'](dataset, config),
  };
}

/** A date, a time or a number, in Western digits and with nothing unseen in it. */
const figures = (text: string): string => withoutInvisible(westernDigits(text)).trim();

export function requiredText(max: number = limits.line) {
  return v.pipe(trimmedText, v.nonEmpty(), maxCharacters(max));
}

/** Empty and null are one value, stored as null. */
export function optionalText(max: number = limits.line) {
  return v.nullable(
    v.pipe(
      trimmedText,
      maxCharacters(max),
      v.transform((text) => text || null),
    ),
  );
}

export const requiredDate = v.pipe(
  v.string(),
  v.metadata({ format: 'date' }),
  v.transform(figures),
  v.nonEmpty(),
  v.check(isCalendarDate, 'date'),
);

export const optionalDate = v.nullable(
  v.pipe(
    v.string(),
    v.metadata({ format: 'date' }),
    v.transform((text) => figures(text) || null),
    v.check((date) => date === null || isCalendarDate(date), 'date'),
  ),
);

/** A number, or text that spells one. The issue of a text with two meanings names them. */
const numberOrText = v.pipe(
  v.union([v.number(), v.string()]),
  v.rawCheck(({ dataset: { value }, addIssue }) => {
    const meanings = typeof value === 'string' ? numberMeanings(value) : [];
    if (meanings.length > 1) addIssue({ message: 'twoMeanings', expected: meanings.join(' ') });
  }),
);

export function optionalNumber(max: number) {
  return v.nullable(
    v.pipe(
      numberOrText,
      v.transform((value) => {
        if (typeof value === 'number') return value;
        return figures(value) === '' ? null : readNumber(value);
      }),
      v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(max))),
    ),
  );
}

/** More than nothing. */
export function requiredNumber(max: number) {
  return v.pipe(
    numberOrText,
    v.transform((value) => (typeof value === 'number' ? value : readNumber(value))),
    v.number(),
    v.gtValue(0),
    v.maxValue(max),
  );
}

/** `HH:mm`. */
export const timeOfDay = v.pipe(v.string(), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'time'));

export const optionalTime = v.nullable(
  v.pipe(
    v.string(),
    v.metadata({ examples: ['07:30', '21:00'] }),
    v.transform((text) => figures(text) || null),
    v.nullable(timeOfDay),
  ),
);

/** A whole number from 1, as a query or a command line spells it. */
export const countingNumber = v.pipe(
  v.string(),
  v.transform(readNumber),
  v.number(),
  v.integer(),
  v.minValue(1),
  v.maxValue(1_000_000),
);

export const pageNumber = v.optional(countingNumber, '1');

/** An address copied out of Arabic text often brings unseen direction marks with it. */
export function bareEmail(text: string): string {
  return withoutInvisible(text).replaceAll('\0', '').trim().toLowerCase();
}

export const email = v.pipe(v.string(), v.transform(bareEmail), v.nonEmpty(), v.maxCodePoints(254));

export const reorderInput = v.object({
  newOrder: v.pipe(v.array(v.string()), v.maxLength(limits.planActions)),
});

/** What each edited field showed when typing began: sync rule 6. */
export const was = v.optional(v.record(v.string(), v.unknown()));
