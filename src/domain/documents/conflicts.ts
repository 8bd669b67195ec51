import { produce } from 'immer';
import * as v from 'valibot';
import { gone, notFound } from '../problem.ts';
import { validate } from '../validation.ts';
import type { Editor } from './editor.ts';
import type { Conflict, Holder } from './envelope.ts';
import { isAbout, sameValue } from './field-edits.ts';
import { locate, undrafted } from './parts.ts';

/** A conflict is named by what it holds, so a device can settle one that the server has yet to see. */
export const conflictName = v.object({
  partId: v.optional(v.nullable(v.string()), null),
  field: v.string(),
  value: v.optional(v.unknown(), null),
});
type ConflictName = v.InferOutput<typeof conflictName>;

function isNamed(conflict: Conflict, { partId, field, value }: ConflictName): boolean {
  return isAbout(conflict, partId, field) && sameValue(conflict.value, value);
}

function holderIn(data: Holder, { kind }: Editor, { partId, field }: ConflictName): Holder {
  const holder = partId ? locate(kind.lists, data, partId)?.part : data;
  if (!holder) throw gone(partId ?? undefined);
  if (!Object.hasOwn(holder, field) || field === 'id' || kind.lists.includes(field))
    throw notFound();
  return holder;
}

/** Makes a kept value the field's own. It works even if someone has dismissed it meanwhile. */
export function takeLoser(editor: Editor, name: ConflictName, was: Holder | undefined): void {
  // A field has no schema of its own here, so the value is checked in its place in the whole.
  const candidate = produce(undrafted(editor.data), (draft: Holder) => {
    holderIn(draft, editor, name)[name.field] = name.value;
  });
  const checked = holderIn(validate(editor.kind.content, candidate), editor, name)[name.field];
  editor.edit(holderIn(editor.data, editor, name), { [name.field]: checked }, was);
}

export function dropLoser({ doc }: Editor, name: ConflictName): void {
  const rest = undrafted(doc.conflicts).filter((conflict) => !isNamed(conflict, name));
  if (rest.length < doc.conflicts.length) doc.conflicts = rest;
}

/** Keeps a value beside a field's own, unless it is already one or the other. */
export function keepLoser(editor: Editor, name: ConflictName): void {
  const { doc, actor } = editor;
  const { now, ...winner } = actor;
  const current = undrafted(holderIn(doc.data, editor, name)[name.field]);
  if (sameValue(current, name.value) || undrafted(doc.conflicts).some((one) => isNamed(one, name)))
    return;
  const { partId, field, value } = name;
  doc.conflicts.push({ partId, field, value, author: null, winner, at: now });
}
