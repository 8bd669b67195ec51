import { westernDigits } from '../../digits.ts';
import type { Repeat } from '../schedules/repeat.ts';
import type { WeightFactors } from '../weight.ts';

// How a schedule, a weight's factors and a time are written in a cell. A reader gives back text that
// it does not know, for the field's schema to refuse.

export function repeatCell(repeat: Repeat | null | undefined): string | null {
  return repeat instanceof Object ? `${repeat.times}/${repeat.per}` : (repeat ?? null);
}

export function repeatIn(text: string): unknown {
  const [, times, per] = /^(\d+) ?\/ ?(\w+)$/.exec(westernDigits(text)) ?? [];
  return per ? { times: Number(times), per: per.toLowerCase() } : text;
}

export function factorsCell(factors: WeightFactors | null | undefined): string | null {
  if (!factors) return null;
  return (
    [factors.importance, factors.timing, factors.repetition].join(' × ') +
    (factors.everyday ? ' (everyday)' : '')
  );
}

export function factorsIn(text: string): unknown {
  const match = /^(\d+) ?[×x*] ?(\d+) ?[×x*] ?(\d+)( ?\(everyday\))?$/i.exec(westernDigits(text));
  const [importance, timing, repetition] = match?.slice(1, 4).map(Number) ?? [];
  return match ? { everyday: Boolean(match[4]), importance, timing, repetition } : text;
}

/** A spreadsheet program may drop the first zero, or add seconds. */
export function timeIn(text: string): string {
  return westernDigits(text).replace(
    /^(\d\d?)(:\d\d)(:00)?$/,
    (_, hour: string, minutes: string) => hour.padStart(2, '0') + minutes,
  );
}
