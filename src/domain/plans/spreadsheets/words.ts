import { fold } from '../../folding.ts';

/** Text for looking up in a list of words: folded, with letters and digits alone. */
export function wordKey(text: string): string {
  return fold(text)
    .split(/[^\p{L}\p{N}]+/u)
    .map((word) => word.replace(/^ال(?=..)/, ''))
    .join('');
}

/** A test for whether a text is one of the words in a list parted by commas. */
export function oneOf(list: string): (text: string) => boolean {
  const keys = new Set(list.split(',').map(wordKey));
  return (text) => text.length < 50 && keys.has(wordKey(text));
}

/** Folded text without the direction marks that Arabic keyboards and programs leave in it. */
export function plain(text: string): string {
  return fold(text)
    .replace(/\p{Cf}/gu, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replaceAll('\u060c', ',')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Equal for the spellings of one name that a sheet collects over time. */
export function nameKey(name: string): string {
  return plain(name).replace(/[.:]$/, '');
}

const meansNothing = oneOf('n/a, none, null, nil, tbd, لا يوجد, لا شيء, غير محدد');

/** What people write in a number, date or status cell to leave it empty. */
export function isPlaceholder(text: string): boolean {
  return /^(-+|0\/0\/00)$/.test(plain(text)) || (!text.startsWith('#') && meansNothing(text));
}

/** Powers, footnote marks and the like, which folding would turn into ordinary digits. */
export function hasOddDigit(text: string): boolean {
  return /\p{No}/u.test(text);
}
