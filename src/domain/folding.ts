import { westernDigits } from './digits.ts';

/** Letters that are typed for one another, on Persian and Urdu keyboards too. */
const alike: Record<string, string> = { ا: 'ٱ', ي: 'ىیےې', ه: 'ةۃہھە', ك: 'کڪ', ن: 'ں' };
const usual = new Map(
  Object.entries(alike).flatMap(([letter, forms]) => [...forms].map((form) => [form, letter])),
);
const FORMS = new RegExp(`[${[...usual.keys()].join('')}]`, 'g');

/** Text for comparing: without case, diacritics, tatweel, invisible marks, doubled spaces or letter forms. */
export function fold(text: string): string {
  // NFKD splits a hamza or madda from its letter, so dropping marks also unifies the alefs.
  return westernDigits(text)
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}\u0640]/gu, '')
    .replace(FORMS, (form) => usual.get(form) ?? form)
    .replaceAll('\u066b', '.')
    .replace(/ {2,}/g, ' ')
    .toLowerCase();
}
