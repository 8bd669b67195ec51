import type { CalendarDate } from '../../calendar-date.ts';
import { fold } from '../../folding.ts';
import { dayOf } from '../../plans/schedules/calendars.ts';
import { dates } from './dates.ts';
import type { Now, Phrase, Values } from './phrase.ts';
import { repeats } from './repeats.ts';
import { times } from './times.ts';
import { READ } from './vocabulary.ts';

/** In this order, since a date is recognised more readily beside a time or a schedule. */
export const readingKinds = ['time', 'repeat', 'date'] as const;
export type ReadingKind = (typeof readingKinds)[number];

export type Reading = Partial<Values> & {
  /** The line without the words that were read. */
  name: string;
};

const QUOTED = /["“«][^"”»]*["”»]|\S+/g;
const EDGE_MARKS = /^[\p{Cf}(]+|[\p{Cf}).,،؛;:!?؟]+$/gu;

interface Word {
  typed: string;
  /** What phrases are matched against. It has no space. */
  key: string;
}

/** Takes the first phrase that fits and leaves a name, and marks its words as read. */
function take<Value>(words: Word[], phrases: Phrase<Value>[], now: Now): Value | undefined {
  const text = words.map(({ key }) => key).join(' ');
  for (const { pattern, read } of phrases) {
    for (const match of text.matchAll(pattern)) {
      const first = text.slice(0, match.index).split(' ').length - 1;
      const matched = words.slice(first, first + match[0].split(' ').length);
      const value = read(match.groups ?? {}, now);
      if (value === undefined || words.every((word) => word.key === READ || matched.includes(word)))
        continue;
      for (const word of matched) word.key = READ;
      return value;
    }
  }
  return undefined;
}

/**
 * Finds a date, a time and a schedule in a line, in Arabic or English. What is in quotation marks is
 * never read, and nor are the kinds that are `ignored`.
 */
export function readLine(
  line: string,
  { today, weekStart }: { today: CalendarDate; weekStart: number },
  ignored: readonly ReadingKind[] = [],
): Reading {
  const words = (line.match(QUOTED) ?? []).map((typed) => {
    return {
      typed,
      key: fold(typed).replace(EDGE_MARKS, '').replaceAll(READ, '').replace(/\s/g, '_') || '_',
    };
  });
  const now = { today: dayOf(today), weekStart };
  const unread = new Set<Word>();
  function read<Value>(kind: ReadingKind, phrases: Phrase<Value>[]): Value | undefined {
    const before = words.filter(({ key }) => key !== READ);
    const value = take(words, phrases, now);
    if (!ignored.includes(kind)) return value;
    // Its words stay in the name, and no other kind takes them.
    for (const word of before) unread.add(word);
    for (const word of words) if (word.key !== READ) unread.delete(word);
    return undefined;
  }
  const found = {
    time: read('time', times),
    repeat: read('repeat', repeats),
    date: read('date', dates),
  };
  const kept = words.filter((word) => word.key !== READ || unread.has(word));
  const name =
    kept.length === words.length
      ? line.trim()
      : kept
          .map(({ typed }) => typed)
          .join(' ')
          .replace(/^[\s:,،–-]+|[\s:,،–-]+$/g, '');
  return { name, ...found };
}
