import type { Bilingual } from '../catalogue/bilingual.ts';
import { fold } from '../folding.ts';
import { forgiving, type Term, termsOf } from './terms.ts';

/** Something that can be found, with its words folded. */
export interface Findable<T> {
  item: T;
  title: string;
  /** The title and its everyday names, one a line. */
  names: string;
  /** The names and every other text. */
  all: string;
  /** Whether it lies inside something else. A poster comes before its copies in films. */
  isPart?: boolean;
}

export interface Found<T> {
  items: T[];
  /** How many there are, listed or not. */
  total: number;
  /** The query's words as they were matched. */
  terms: Term[];
}

const RANKS = 7;

function rankOf({ title, names, isPart }: Findable<unknown>, terms: Term[], whole: string): number {
  if (title === whole) return isPart ? 1 : 0;
  if (!terms.every((term) => term.isIn(names))) return 6;
  if (terms.every((term) => term.isWordIn(title))) {
    return terms.every(({ word }) => title.includes(word)) ? 2 : 3;
  }
  const atStart = title.startsWith(whole) || title.includes(` ${whole}`);
  return atStart || terms.every((term) => term.isWordIn(names)) ? 4 : 5;
}

function scan<T>(lists: Findable<T>[][], terms: Term[], whole: string, most: number): Found<T> {
  const ranked = Array.from({ length: RANKS }, (): T[] => []);
  let total = 0;
  for (const list of lists) {
    for (const one of list) {
      if (!terms.every((term) => term.isIn(one.all))) continue;
      total += 1;
      // Once the list is full of good matches, only an exact name can get in.
      if (ranked[2]?.length === most && one.title !== whole) continue;
      const rank = ranked[rankOf(one, terms, whole)];
      if (rank && rank.length < most) rank.push(one.item);
    }
  }
  return { items: ranked.flat().slice(0, most), total, terms };
}

/**
 * What holds every word: first what is named so, then what has the words in its title as typed or
 * in another form, in its everyday names, inside their words, and elsewhere. Equals keep their order. If
 * nothing does, a typo is forgiven.
 */
export function find<T>(lists: Findable<T>[][], query: string, most = Infinity): Found<T> {
  const [terms, whole] = [termsOf(query), fold(query).trim()];
  if (terms.length === 0) return { items: [], total: 0, terms };
  const found = scan(lists, terms, whole, most);
  return found.total > 0 ? found : scan(lists, terms.map(forgiving), whole, most);
}

/** An item's name, its everyday names if it has any, and its other texts. */
type TextsOf<T> = (item: T) => [Bilingual, (Bilingual | undefined)?, ...Bilingual[]];

const folded = (...texts: (Bilingual | undefined)[]): string =>
  fold(texts.flatMap((text) => (text ? [text.ar, text.en] : [])).join('\n'));

/** The items that a query finds in either language, best first. An empty one finds all. */
export function bestFirst<T>(items: T[], query: string, textsOf: TextsOf<T>): T[] {
  if (termsOf(query).length === 0) return items;
  const list = items.map((item) => {
    const texts = textsOf(item);
    const [name, others] = texts;
    return { item, title: folded(name), names: folded(name, others), all: folded(...texts) };
  });
  return find([list], query).items;
}

/** The same, in the order that they had. */
export function matching<T>(items: T[], query: string, textsOf: TextsOf<T>): T[] {
  const found = new Set(bestFirst(items, query, textsOf));
  return items.filter((item) => found.has(item));
}
