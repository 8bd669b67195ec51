import { hasOddDigit, plain } from './words.ts';

export const decimalMarks = ['point', 'comma'] as const;
export type DecimalMark = (typeof decimalMarks)[number];

/** What a text means with each decimal mark. "1,250" has two meanings, and "1,5" one. */
export function numberReadings(text: string): Partial<Record<DecimalMark, number>> {
  if (hasOddDigit(text)) return {};
  const written = plain(text).replace(/^['+]/, '');
  const readWith = (decimal: string, thousands: string): number | undefined => {
    const marked = written
      .replaceAll(decimal, '\u066b')
      .replaceAll(thousands, '\u066c')
      .replace(/[ '’]/g, '\u066c');
    if (!/^-?(\d*|[1-9]\d{0,2}(\u066c\d{3})+)(\u066b\d*)?(e[+-]?\d+)?$/.test(marked)) {
      return undefined;
    }
    const value = Number(marked.replaceAll('\u066c', '').replace('\u066b', '.') || NaN);
    return Number.isNaN(value) ? undefined : value + 0;
  };
  return { point: readWith('.', ','), comma: readWith(',', '.') };
}
