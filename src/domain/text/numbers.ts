import { westernDigits } from '../digits.ts';
import { withoutInvisible } from './characters.ts';

export const decimalMarks = ['point', 'comma'] as const;
export type DecimalMark = (typeof decimalMarks)[number];

/** What a text means with each decimal mark. "1,250" has two meanings, and "1,5" one. */
export function numberReadings(text: string): Partial<Record<DecimalMark, number>> {
  const written = withoutInvisible(westernDigits(text))
    .trim()
    .replace(/^['+]/, '')
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replaceAll('\u060c', ',');
  const readWith = (decimal: string, thousands: string): number | undefined => {
    const marked = written
      .replaceAll(decimal, '\u066b')
      .replaceAll(thousands, '\u066c')
      .replace(/\s+|['’]/g, '\u066c');
    if (!/^-?(\d*|[1-9]\d{0,2}(\u066c\d{3})+)(\u066b\d*)?(e[+-]?\d+)?$/i.test(marked)) {
      return undefined;
    }
    const value = Number(marked.replaceAll('\u066c', '').replace('\u066b', '.') || NaN);
    return Number.isFinite(value) ? value + 0 : undefined;
  };
  return { point: readWith('.', ','), comma: readWith(',', '.') };
}

/**
 * The meanings of a number that is typed by itself, with no others to settle it. Masar writes 50,000
 * and 1.125, so those have one. "1,250" has two, and so has "50.000", whose zeros no decimal needs.
 */
export function numberMeanings(text: string): number[] {
  const { point, comma } = numberReadings(text);
  if (/e/i.test(text)) return [];
  if (point === undefined || comma === undefined || point === comma) {
    return [point ?? comma ?? []].flat();
  }
  const isPlain = Math.abs(point) > Math.abs(comma) ? point % 1000 === 0 : comma % 10 !== 0;
  return isPlain ? [point] : [point, comma];
}

/** A number as people type it, or NaN if it has no meaning or two. */
export function readNumber(text: string): number {
  const [only = NaN, other] = numberMeanings(text);
  return other === undefined ? only : NaN;
}
