import { type Phrase, phrase } from './phrase.ts';
import { anyOf, atEnd, numbers, READ, weekdays } from './vocabulary.ts';

const morning = anyOf('am, a\\.m, in the morning, ص, صباحًا, الصبح, الصباح, في الصباح, فجرًا');
const later = anyOf(`pm, p\\.m, in the afternoon, in the evening, at night,
  م, مساءً, مساء, المسا, المساء, في المساء, ظهرًا, الظهر, بعد الظهر, عصرًا, العصر, ليلًا, بالليل`);
const half = `(?: ?(?:(?<morning>${morning})|(?<later>${later})))`;
const clock = `(?<hour>\\d\\d?)(?:[:.](?<minutes>[0-5]\\d))?`;
const fractions = {
  [anyOf('والنصف, ونصف, ونص')]: 30,
  [anyOf('والربع, وربع')]: 15,
  [anyOf('والثلث, وثلث')]: 20,
  [anyOf('إلا ربع, إلا ربعًا')]: -15,
};

/** With no word for it, 1 to 6 is in the afternoon: few errands are at five in the morning. */
const read: Phrase<string>['read'] = ({
  hour: written = '',
  minutes = '0',
  fraction = '',
  morning,
  later,
}) => {
  let hour = numbers.valueOf(written) ?? NaN;
  if (!(hour < 24) || (hour > 12 && morning)) return undefined;
  if (morning) hour %= 12;
  else if (later ? hour < 12 : hour >= 1 && hour <= 6 && !written.startsWith('0')) hour += 12;
  const extra =
    Object.entries(fractions).find(([words]) => new RegExp(`^${words}$`).test(fraction))?.[1] ?? 0;
  return new Date((hour * 60 + Number(minutes) + extra) * 60_000).toISOString().slice(11, 16);
};

/** "At 5" is a time unless more of the title follows, as in "look at 5 flats". */
const beforeNoTitle = `(?=$| (?:${READ}|on|next|this|every|today|tomorrow|${weekdays.any})(?: |$))`;

export const times: Phrase<string>[] = [
  phrase(
    `(?:${anyOf('في, عند, على')} )?${anyOf('الساعة')} (?<hour>${numbers.any})(?::(?<minutes>[0-5]\\d))?(?: (?<fraction>${Object.keys(fractions).join('|')}))?${half}?`,
    read,
  ),
  // Alone, «م» and «ص» also mean metres and page.
  phrase(`(?:at |@ ?|عند )?${clock}(?! ?[مص](?: |$))${half}`, read),
  phrase(`(?:at |@ ?|عند )${clock}${beforeNoTitle}`, read),
  phrase(`(?<=^(?:today|tomorrow|${weekdays.any}) )at ${clock}`, read),
  phrase(`at (?<hour>\\d\\d?):(?<minutes>[0-5]\\d)`, read),
  phrase(
    `(?<=(?:${READ}|today|tomorrow|${weekdays.any}) )(?<hour>\\d\\d?):(?<minutes>[0-5]\\d)${atEnd}`,
    read,
  ),
  phrase('at noon', () => '12:00'),
];
