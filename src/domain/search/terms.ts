import { fold } from '../folding.ts';
import { END, FRONT, isArabic, stemsOf, withoutArticle } from './word-forms.ts';

/** One word of a query. Each test is of folded text. */
export interface Term {
  word: string;
  /** Whether a text has it as a word, with any prefix or ending, singular or plural. */
  isWordIn(text: string): boolean;
  /** The same, or inside a word: she may not have finished typing it. */
  isIn(text: string): boolean;
  /** Whether a text has a word that is one letter away: wrong, missing, extra or out of turn. */
  isNearIn(text: string): boolean;
}

const MOST_TERMS = 30;
const LONGEST_WORD = 100;
const TYPO_LENGTHS = { least: 4, most: 24 };
const smallWords = new Set(fold('a an the of in on to for and my في من على عن إلى و').split(' '));

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

const LETTER = '[a-z\\d\\u0621-\\u064a]';

const ended = (forms: string[]): string => `(?:${forms.join('|')})${END}(?!${LETTER})`;

/** Any match has the `clue`, which starts with plain letters and so is far quicker to look for. */
function wordTest(word: string, forms: string[], clue: string): (text: string) => boolean {
  const quick = new RegExp(clue);
  const whole = new RegExp(`(?<!${LETTER})${isArabic(word) ? FRONT : ''}${ended(forms)}`);
  return (text) => quick.test(text) && whole.test(text);
}

function typoTest(word: string): (text: string) => boolean {
  const { length } = word;
  if (length < TYPO_LENGTHS.least || length > TYPO_LENGTHS.most || /\P{L}/u.test(word)) {
    return () => false;
  }
  const forms = Array.from({ length }, (_, at) => {
    const [before, here, next, after] = [
      word.slice(0, at),
      word.charAt(at),
      word.charAt(at + 1),
      word.slice(at + 2),
    ];
    return `${before}(?:(?:\\S?|\\S${here}|${here}\\S)${next}|${next}${here})${after}`;
  });
  // One slip leaves one end of the word whole.
  const half = length >> 1;
  return wordTest(word, forms, `${word.slice(0, half)}|${word.slice(half + 1)}`);
}

export function termOf(word: string): Term {
  const [typed, stems] = [withoutArticle(word), stemsOf(word).map(escaped)];
  const isWordIn = wordTest(word, stems, ended(stems));
  return {
    word,
    isWordIn,
    isIn: (text) => text.includes(typed) || isWordIn(text),
    isNearIn: typoTest(typed),
  };
}

/** Folded, and each once. A decimal number is one word. */
export function wordsOf(text: string): string[] {
  const words = fold(text).split(/[\s,;:!?"“”«»()،؛؟]|\.(?!\d)/);
  return [...new Set(words.map((word) => word.slice(0, LONGEST_WORD)))]
    .filter(Boolean)
    .slice(0, MOST_TERMS);
}

/** A query's words, without those such as "in" and «في» if it has others. */
export function termsOf(query: string): Term[] {
  const words = wordsOf(query);
  const telling = words.filter((word) => !smallWords.has(word));
  return (telling.length > 0 ? telling : words).map(termOf);
}

/** The term with a typo forgiven. */
export function forgiving(term: Term): Term {
  return {
    ...term,
    isWordIn: (text) => term.isWordIn(text) || term.isNearIn(text),
    isIn: (text) => term.isIn(text) || term.isNearIn(text),
  };
}
