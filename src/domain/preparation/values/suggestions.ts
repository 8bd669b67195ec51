import { fold } from '../../folding.ts';
import type { Locale } from '../../locale.ts';
import { valueWords } from './words.ts';

const ARABIC_LETTER = /\p{Script=Arabic}/u;
const ARTICLE = /^ال/;

/** The words that hold what is typed, in the script that it is typed in; those that start so come first. */
export function suggestValues(typed: string, taken: string[], locale: Locale): string[] {
  const wanted = fold(typed.trim());
  const script = ARABIC_LETTER.test(wanted) ? 'ar' : 'en';
  const used = new Set(taken.map(fold));
  const starts = (word: string): number =>
    Number(word.startsWith(wanted) || word.replace(ARTICLE, '').startsWith(wanted));
  return valueWords[wanted ? script : locale]
    .map((word) => ({ word, folded: fold(word) }))
    .filter(({ folded }) => folded.includes(wanted) && !used.has(folded))
    .sort((a, b) => starts(b.folded) - starts(a.folded))
    .map(({ word }) => word);
}
