import { fold } from '../../folding.ts';
import type { ListLine } from '../../text/list-lines.ts';
import type { Vision } from './vision.ts';

export function hasWish({ wishes }: Vision, name: string, exceptId?: string): boolean {
  const folded = fold(name);
  return wishes.some((wish) => wish.id !== exceptId && fold(wish.name) === folded);
}

/** The wishes in pasted lines that the list lacks, each once. */
export function newWishes(vision: Vision, lines: ListLine[]): string[] {
  const seen = new Set(vision.wishes.map(({ name }) => fold(name)));
  return lines
    .map(({ text }) => text)
    .filter((name) => !seen.has(fold(name)) && seen.add(fold(name)));
}
