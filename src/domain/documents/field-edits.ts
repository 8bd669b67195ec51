import type { Actor, Author, Conflict, Doc, Holder } from './envelope.ts';
import { partIdOf, undrafted } from './parts.ts';

function canonical(value: unknown): string {
  const empty = value === undefined || value === '' || (Array.isArray(value) && !value.length);
  return JSON.stringify(empty ? null : value);
}

/** Empty, null and absent are one value. */
export function sameValue(a: unknown, b: unknown): boolean {
  return canonical(a) === canonical(b);
}

function sameAuthor(a: Author | null, b: Author | null): boolean {
  return a !== null && a.userId === b?.userId && a.deviceId === b.deviceId;
}

export function isAbout(conflict: Conflict, partId: string | null, field: string): boolean {
  return conflict.partId === partId && conflict.field === field;
}

/** Records `author` as the field's writer, and returns the one before. */
function swapWriter(doc: Doc, key: string, author: Author | null): Author | null {
  doc.writers ??= { authors: [], fields: {} };
  const { authors, fields } = doc.writers;
  const previous = undrafted(authors[fields[key] ?? -1]) ?? null;
  const known = authors.findIndex((other) => sameAuthor(other, author));
  fields[key] = author && known < 0 ? authors.push(author) - 1 : known;
  return previous;
}

/**
 * Sync rule 6: the new values stand, and one that the editor had not seen is kept as a conflict.
 * A `copied` value may be anyone's, so it has no author whose later conflict could displace it.
 */
export function editFields(
  doc: Doc,
  target: Holder,
  changes: Holder,
  was: Holder | undefined,
  { now, ...me }: Actor,
  { copied = false } = {},
): void {
  const partId = partIdOf(target);
  for (const [field, value] of Object.entries(changes)) {
    const stored = undrafted(target[field]) ?? null;
    if (value === undefined || sameValue(stored, value)) continue;
    target[field] = value;
    // A toggle carries the wanted state, and has no words to lose.
    if (typeof value === 'boolean') continue;

    const author = swapWriter(doc, `${partId ?? ''}.${field}`, copied ? null : me);
    const unseen = was !== undefined && field in was && !sameValue(stored, was[field]);
    const outdated = (conflict: Conflict): boolean =>
      sameValue(conflict.value, value) ||
      (unseen && sameAuthor(conflict.author, author)) ||
      (sameAuthor(conflict.author, me) && sameValue(conflict.value, was?.[field]));
    doc.conflicts = undrafted(doc.conflicts).flatMap((conflict) => {
      if (!isAbout(conflict, partId, field)) return [conflict];
      return outdated(conflict) ? [] : [{ ...conflict, winner: me }];
    });
    if (unseen) doc.conflicts.push({ partId, field, value: stored, author, winner: me, at: now });
  }
}
