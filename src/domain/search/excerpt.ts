import { fold } from '../folding.ts';
import type { Entry } from './entry.ts';
import type { Term } from './terms.ts';

const BEFORE = 4;
const LENGTH = 20;

export function holdsAny(text: string, terms: Term[]): boolean {
  const folded = fold(text);
  return terms.some((term) => term.isIn(folded));
}

/** The first of an entry's texts that holds a word which its title lacks, and the part around it. */
export function excerptOf(
  { title, texts, everydayNames = [] }: Entry,
  terms: Term[],
): { text: string; excerpt: string } | undefined {
  const missing = terms.filter((term) => !holdsAny(title, [term]));
  const text =
    missing.length > 0 && [...everydayNames, ...texts].find((one) => holdsAny(one, missing));
  if (!text) return undefined;
  const parts = text.split(/\s+/);
  const from = Math.max(0, parts.findIndex((part) => holdsAny(part, missing)) - BEFORE);
  const shown = parts.slice(from, from + LENGTH).join(' ');
  return {
    text,
    excerpt: `${from > 0 ? '… ' : ''}${shown}${from + LENGTH < parts.length ? ' …' : ''}`,
  };
}
