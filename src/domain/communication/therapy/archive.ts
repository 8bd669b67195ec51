import type { CatalogueItem } from '../../catalogue/items.ts';
import type { Doc } from '../../documents/envelope.ts';
import { fold } from '../../folding.ts';
import { caseOf } from './cases.ts';
import type { Session } from './session.ts';

/** One person, however her name was spelled or spaced on the day. */
export function personOf(name: string): string {
  return fold(name).replace(/\s+/g, ' ').trim();
}

export function latestFirst<D extends Doc<Session>>(all: D[]): D[] {
  return all.toSorted(
    (a, b) => b.data.date.localeCompare(a.data.date) || b.createdAt - a.createdAt,
  );
}

/** The latest first. The query is of the name, the note, and the case in either language. */
export function searchSessions<D extends Doc<Session>>(
  all: D[],
  catalogue: CatalogueItem[],
  query: string,
): D[] {
  const wanted = fold(query).trim();
  return latestFirst(all).filter(({ data: { name, note, caseId } }) => {
    const { ar, en } = caseOf(catalogue, caseId)?.name ?? {};
    return [name, note, ar, en].some((text) => fold(text ?? '').includes(wanted));
  });
}
