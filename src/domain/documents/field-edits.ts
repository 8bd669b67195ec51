import type { Actor, Author, Conflict, Doc, Holder, Writers } from './envelope.ts';
import type { AnyKind } from './kind.ts';
import { partIdOf, undrafted } from './parts.ts';

/** A document that is being changed, and by whom. */
export interface Draft {
  kind: AnyKind;
  doc: Doc;
  actor: Actor;
}

function canonical(value: unknown): string {
  const empty = value === undefined || value === '' || (Array.isArray(value) && !value.length);
  return JSON.stringify(empty ? null : value);
}

/** Empty, null and absent are one value. */
export function sameValue(a: unknown, b: unknown): boolean {
  return canonical(a) === canonical(b);
}

/** Whether a field is empty or unticked. */
export function isBlank(value: unknown): boolean {
  return value === false || sameValue(value, null);
}

function sameAuthor(a: Author | null, b: Author | null): boolean {
  return a !== null && a.userId === b?.userId && a.deviceId === b.deviceId;
}

export function isAbout(conflict: Conflict, partId: string | null, field: string): boolean {
  return conflict.partId === partId && conflict.field === field;
}

function writerKey(target: Holder, field: string): string {
  return `${partIdOf(target) ?? ''}.${field}`;
}

export function writersOf(doc: Doc): Writers {
  doc.writers ??= { authors: [], fields: {} };
  return doc.writers;
}

/** Whether someone may have set this field since its part was made. */
export function mayHaveBeenEdited({ writers }: Doc, target: Holder, field: string): boolean {
  return writers?.merged === true || writers?.fields[writerKey(target, field)] !== undefined;
}

/** Records `author` as the field's writer, and returns the one before. */
function swapWriter(doc: Doc, key: string, author: Author | null): Author | null {
  const { authors, fields } = writersOf(doc);
  const previous = undrafted(authors[fields[key] ?? -1]) ?? null;
  const known = authors.findIndex((other) => sameAuthor(other, author));
  fields[key] = author && known < 0 ? authors.push(author) - 1 : known;
  return previous;
}

/** What the followers of a field hold, as a conflict keeps it. */
export function alongWith(kind: AnyKind, target: Holder, field: string): { along?: Holder } {
  const held = (kind.followers?.[field] ?? []).filter((name) => !sameValue(target[name], null));
  if (held.length === 0) return {};
  return { along: Object.fromEntries(held.map((name) => [name, undrafted(target[name])])) };
}

/** Gives the followers of a field their values in `from`. One that it lacks is emptied, if it can be. */
export function setFollowers(kind: AnyKind, target: Holder, field: string, from: Holder): void {
  for (const name of kind.followers?.[field] ?? []) {
    const held = undrafted(target[name]);
    const value = from[name] ?? (typeof held === 'boolean' ? held : null);
    if (!sameValue(held, value)) target[name] = value;
  }
}

/**
 * Sets one field, and with `keepsFormer` makes a conflict of what it held. A `copied` value may be
 * anyone's, so it has no author.
 */
export function setField(
  { kind, doc, actor: { now, ...me } }: Draft,
  target: Holder,
  [field, value]: [string, unknown],
  { keepsFormer = false, copied = false },
): void {
  const former = undrafted(target[field]) ?? null;
  if (value === undefined || sameValue(former, value)) return;
  target[field] = value;
  const partId = partIdOf(target);
  const author = swapWriter(doc, writerKey(target, field), copied ? null : me);
  const conflicts = undrafted(doc.conflicts);
  if (conflicts.some((conflict) => isAbout(conflict, partId, field))) {
    doc.conflicts = conflicts.flatMap((conflict) => {
      if (!isAbout(conflict, partId, field)) return [conflict];
      return sameValue(conflict.value, value) ? [] : [{ ...conflict, winner: me }];
    });
  }
  if (!keepsFormer || kind.silentFields?.includes(field)) return;
  const along = alongWith(kind, target, field);
  doc.conflicts.push({ partId, field, value: former, ...along, author, winner: me, at: now });
}

/** Sync rule 6: the new values stand, and one that the editor had not seen is kept as a conflict. */
export function editFields(draft: Draft, target: Holder, changes: Holder, was: Holder = {}): void {
  for (const [field, value] of Object.entries(changes)) {
    // A toggle carries the wanted state, so whoever sends one has seen the other.
    const keepsFormer =
      typeof value !== 'boolean' &&
      field in was &&
      !sameValue(undrafted(target[field]), was[field]);
    setField(draft, target, [field, value], { keepsFormer });
  }
}
