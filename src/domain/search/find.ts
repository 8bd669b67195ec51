import { fold } from '../folding.ts';
import type { Entry, Indexed } from './entry.ts';

/** A query's words, folded and without the Arabic article, since they match inside words. */
export function wordsOf(query: string): string[] {
  return fold(query)
    .split(/[\s\p{Cf},.;:!?"“”«»()،؛؟]+/u)
    .map((word) => word.replace(/^ال(?=.{3})/, ''))
    .filter(Boolean);
}

const RANKS = 5;

function rankOf({ entry, title }: Indexed, words: string[], whole: string): number {
  // A poster comes before its copies in films.
  if (title === whole) return entry.trail.length === 0 ? 0 : 1;
  if (!words.every((word) => title.includes(word))) return 4;
  return title.startsWith(whole) || title.includes(` ${whole}`) ? 2 : 3;
}

export interface Found {
  entries: Entry[];
  /** How many there are, listed or not. */
  total: number;
}

/**
 * The entries that hold every word: first those named so, then those whose name has the query at a
 * word's start, or its words anywhere, then the rest. Equals keep the index's order.
 */
export function find(indexes: Indexed[][], query: string, most: number): Found {
  const words = wordsOf(query);
  if (words.length === 0) return { entries: [], total: 0 };
  const whole = fold(query).trim();
  const ranked = Array.from({ length: RANKS }, (): Entry[] => []);
  let total = 0;
  for (const index of indexes) {
    for (const one of index) {
      if (!words.every((word) => one.all.includes(word))) continue;
      total += 1;
      const rank = ranked[rankOf(one, words, whole)];
      if (rank && rank.length < most) rank.push(one.entry);
    }
  }
  return { entries: ranked.flat().slice(0, most), total };
}
