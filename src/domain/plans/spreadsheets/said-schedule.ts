import * as v from 'valibot';
import type { CalendarDate } from '../../calendar-date.ts';
import { readLine, type Reading } from '../../today/quick-add/read-line.ts';
import { limits } from '../../limits.ts';
import { actionFields } from '../plan.ts';
import { repeatIn } from './schedule-cells.ts';
import { isPlaceholder, oneOf } from './words.ts';

export type Said = Omit<Reading, 'name'>;

const saysNever = oneOf(
  'no, false, never, once, one time, one off, does not repeat, لا, مرة واحدة',
);

/** Other apps' words for what quick add knows by another. */
const respellings: [RegExp, string][] = [
  [/^ev(?:ery)?!? /i, 'every '],
  [/\b(?:work ?day|weekday)s?\b/i, 'weekday'],
  [/^weekday$/i, 'every weekday'],
  [/^(?:bi-?weekly|fortnightly)$/i, 'every 2 weeks'],
  [/^quarterly$|^every quarter$/i, 'every 3 months'],
  [/^every (\d\d?(?:st|nd|rd|th))(?= at |$)/i, '$1 of every month'],
  [/^every last day\b/i, 'last day of every month'],
  [/\bsun\b/i, 'sunday'],
  [/\bsat\b/i, 'saturday'],
  [/^every weekend\b/i, 'every saturday and sunday'],
  [/^every (\d\d? (?!days|weeks|months|years)[a-z]{3,}|[a-z]{3,} \d\d?)$/i, 'every year from $1'],
  [/(?<!\bat) (\d\d?:\d\d)$/i, ' at $1'],
  [/^(يومي|أسبوعي|اسبوعي|شهري|سنوي)$/, '$1ا'],
];

const STARTING = / (?:starting|from) (?:on )?/i;
const NTH_WEEKDAY =
  /^every (?:([1-4])(?:st|nd|rd|th)|last) (su|mo|tu|we|th|fr|sa)(?:n|e|es|d|dnes|u|urs|i|t|tur)(?:day)?$/i;

/** Quick add reads only what leaves a name, so the words get this one. */
const NAME = '_';

/**
 * A schedule, a day or a time as a rule or as people say it: "every Friday at 9", "tomorrow".
 * Undefined unless every word is understood.
 */
export function readSaid(text: string, today: CalendarDate): Said | undefined {
  if (isPlaceholder(text) || saysNever(text)) return {};
  const written = text.replace(
    NTH_WEEKDAY,
    (_, nth = -1, day: string) => `FREQ=MONTHLY;BYDAY=${nth}${day}`,
  );
  const rule = v.safeParse(actionFields.repeat, repeatIn(written));
  if (rule.success && rule.output) return { repeat: rule.output };
  if (text.length > limits.line) return undefined;
  const words = respellings.reduce((said, [from, to]) => said.replace(from, to), text);
  const { name, ...said } = readLine(`${NAME} ${words.replace(STARTING, ' ')}`, {
    today,
    weekStart: 1,
  });
  // In "every month on Friday" the day is part of the schedule, and not its start.
  const isMuddled = said.repeat && said.date && !STARTING.test(words);
  return name === NAME && !isMuddled ? said : undefined;
}
