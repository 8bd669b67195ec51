import { fold } from '../../folding.ts';
import type { Vision } from './vision.ts';

/** A bullet or a number that came with a line from someone's notes. */
const LIST_MARK = /^\s*(?:[-*•–]|\p{Nd}{1,3}[.)-])\s+/u;

export function hasWish({ wishes }: Vision, name: string, exceptId?: string): boolean {
  const folded = fold(name);
  return wishes.some((wish) => wish.id !== exceptId && fold(wish.name) === folded);
}

/** The wishes in pasted lines that the list lacks, each once. */
export function newWishes(vision: Vision, lines: string[]): string[] {
  const seen = new Set(vision.wishes.map(({ name }) => fold(name)));
  return lines
    .map((line) => line.replace(LIST_MARK, '').trim())
    .filter((name) => name && !seen.has(fold(name)) && seen.add(fold(name)));
}
