export type Direction = 'ltr' | 'rtl';

/** Enough to tell by, however long the text is. */
const SAMPLE_LENGTH = 1000;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** By most of the letters, and in a tie by the first. Web and mail addresses do not count. */
export function directionOfText(text: string): Direction | undefined {
  const words = text.slice(0, SAMPLE_LENGTH).split(/\s/);
  const written = words.filter((word) => !/:\/\/|www\.|\w@\w/.test(word)).join('');
  const letters = written.match(/\p{L}/gu);
  if (!letters) return undefined;
  const lead = 2 * letters.filter(hasRightToLeft).length - letters.length;
  return (lead === 0 ? hasRightToLeft(letters[0]) : lead > 0) ? 'rtl' : 'ltr';
}

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

const GROUPS =
  /(?<![\p{Nd}.,:/])(?:\+|\(\+?(?=\p{Nd}+\)))?\p{Nd}+(?:(?:[ -]\(?|\)[ -]?)\p{Nd}+)*/gu;
const TWO_YEARS = /^(19|20)\d\d[ -](19|20)\d\d$/;
const LEAST_DIGITS = 7;

/**
 * Parts a text at each phone, card or account number, which are then at the odd places. Among Arabic
 * words their groups would show in reverse. A range such as 10-12 is rightly read from the right.
 */
export function splitAtDigitGroups(text: string): string[] {
  const pieces: string[] = [];
  let from = 0;
  for (const { 0: number, index } of text.matchAll(GROUPS)) {
    const digits = number.replace(/\P{Nd}/gu, '');
    if (digits.length < LEAST_DIGITS || digits === number || TWO_YEARS.test(number)) continue;
    pieces.push(text.slice(from, index), number);
    from = index + number.length;
  }
  return [...pieces, text.slice(from)];
}

/** For a canvas, which has no markup: each number is set apart, and forced left to right. */
export function withOrderedDigits(text: string): string {
  return splitAtDigitGroups(text)
    .map((piece, at) => (at % 2 ? `\u2066\u202d${piece}\u202c\u2069` : piece))
    .join('');
}
