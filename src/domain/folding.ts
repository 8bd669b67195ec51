import { westernDigits } from './digits.ts';

/** Text for comparing: without case, diacritics, tatweel, or the forms of alef, ya and ta marbuta. */
export function fold(text: string): string {
  // NFKD splits a hamza or madda from its letter, so dropping marks also unifies the alefs.
  return westernDigits(text)
    .normalize('NFKD')
    .replace(/[\p{M}\u0640]/gu, '')
    .replaceAll('\u0671', '\u0627')
    .replace(/[\u0649\u06cc]/g, '\u064a')
    .replaceAll('\u0629', '\u0647')
    .toLowerCase();
}
