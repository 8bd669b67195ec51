import type { Actor, Conflict, Doc, Holder } from './envelope.ts';
import { type AnyKind, isBuiltIn } from './kind.ts';
import { partIdOf, undrafted } from './parts.ts';
import { swapWriter } from './writers.ts';

/** A document that is being changed, and by whom. */
export interface Draft {
  kind: AnyKind;
  doc: Doc;
  actor: Actor;
}

export function canonical(value: unknown): string {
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

/** Whether a conflict or an undone reset may give this field a value. */
export function isSettable({ lists, log }: AnyKind, holder: Holder, field: string): boolean {
  return (
    Object.hasOwn(holder, field) && field !== 'id' && !lists.includes(field) && !log?.joins[field]
  );
}

export function isAbout(conflict: Conflict, partId: string | null, field: string): boolean {
  return conflict.partId === partId && conflict.field === field;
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
  const author = swapWriter(doc, target, field, copied ? null : me);
  const conflicts = undrafted(doc.conflicts);
  if (conflicts.some((conflict) => isAbout(conflict, partId, field))) {
    doc.conflicts = conflicts.flatMap((conflict) => {
      if (!isAbout(conflict, partId, field)) return [conflict];
      return sameValue(conflict.value, value) ? [] : [{ ...conflict, winner: me }];
    });
  }
  // Nobody types the fields of a built-in document itself, such as the inbox's name.
  const isSilent = kind.silentFields?.includes(field) || (!partId && isBuiltIn(doc));
  if (!keepsFormer || isSilent) return;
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
