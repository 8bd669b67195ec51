import { produce } from 'immer';
import * as v from 'valibot';
import { gone, notFound } from '../app-error.ts';
import { validate } from '../validation.ts';
import type { Editor } from './editor.ts';
import type { Actor, Conflict, Holder } from './envelope.ts';
import { isAbout, isSettable, sameValue, setFollowers } from './field-edits.ts';
import { locate, undrafted } from './parts.ts';

/** A conflict is named by what it holds, so a device can settle one that the server has yet to see. */
export const conflictName = v.object({
  partId: v.optional(v.nullable(v.string()), null),
  field: v.string(),
  value: v.optional(v.unknown(), null),
  along: v.optional(v.record(v.string(), v.unknown())),
});
export type ConflictName = v.InferOutput<typeof conflictName>;

function isNamed(conflict: Conflict, { partId, field, value }: ConflictName): boolean {
  return isAbout(conflict, partId, field) && sameValue(conflict.value, value);
}

/** A conflict for a value that was sent, and so has no known author. */
export function keptValue({ partId, field, value, along }: ConflictName, actor: Actor): Conflict {
  const { now, ...winner } = actor;
  return { partId, field, value, ...(along && { along }), author: null, winner, at: now };
}

function holderIn(data: Holder, { kind }: Editor, { partId, field }: ConflictName): Holder {
  const holder = partId ? locate(kind.lists, data, partId)?.part : data;
  if (!holder) throw gone(partId ?? undefined);
  if (!isSettable(kind, holder, field)) throw notFound();
  return holder;
}

/** Gives a field its conflict's value, even if someone has dismissed the conflict meanwhile. */
export function takeConflictValue(
  editor: Editor,
  name: ConflictName,
  was: Holder | undefined,
): void {
  const { kind, doc } = editor;
  const { field, value } = name;
  const along = name.along ?? undrafted(doc.conflicts).find((one) => isNamed(one, name))?.along;
  // A field has no schema of its own here, so the value is checked in its place in the whole.
  const candidate = produce(undrafted(editor.data), (draft: Holder) => {
    const holder = holderIn(draft, editor, name);
    holder[field] = value;
    setFollowers(kind, holder, field, along ?? {});
  });
  const checked = holderIn(validate(kind.content, candidate), editor, name);
  const target = holderIn(editor.data, editor, name);
  const former = undrafted(target);
  if (sameValue(former[field], checked[field])) return;
  editor.edit(target, { [field]: checked[field] }, was);
  setFollowers(kind, target, field, checked);
  kind.reconcile?.(target, former, editor.actor.now);
}

export function removeConflict({ doc }: Editor, name: ConflictName): void {
  const rest = undrafted(doc.conflicts).filter((conflict) => !isNamed(conflict, name));
  if (rest.length < doc.conflicts.length) doc.conflicts = rest;
}

/** Adds a conflict, unless the field or another conflict already has that value. */
export function addConflict(editor: Editor, name: ConflictName): void {
  const { doc, actor } = editor;
  const current = undrafted(holderIn(doc.data, editor, name)[name.field]);
  if (sameValue(current, name.value) || undrafted(doc.conflicts).some((one) => isNamed(one, name)))
    return;
  doc.conflicts.push(keptValue(name, actor));
}
