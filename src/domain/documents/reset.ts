import { produce } from 'immer';
import * as v from 'valibot';
import { isCalendarDate } from '../calendar-date.ts';
import { id } from '../fields.ts';
import { validate } from '../validation.ts';
import { type Doc, type Holder, holder, type TrashItem } from './envelope.ts';
import { type Draft, editFields, isSettable, sameValue, setField } from './field-edits.ts';
import { descendantsOf, type Lists, partIdOf, undrafted } from './parts.ts';

/** The `list` of a trash item that holds what a reset cleared, and no part. */
export const RESET = 'reset';

/** The former values of fields, by part id. The document's own are under the empty id. */
export const resetRecord = v.object({ id, cleared: v.record(v.string(), holder) });
export type ResetRecord = v.InferOutput<typeof resetRecord>;

/** Sets fields of the document's data or of a part, and remembers what they held. */
export type Clear = <Target extends Holder>(target: Target, values: Partial<Target>) => void;

export function resetIn({ list, part }: TrashItem): ResetRecord | undefined {
  return list === RESET && v.is(resetRecord, part) ? part : undefined;
}

export function keepReset({ doc, actor }: Draft, part: ResetRecord): void {
  const { userId: deletedBy, now: deletedAt } = actor;
  doc.trash.push({ part, list: RESET, parentId: null, index: 0, deletedBy, deletedAt });
}

/** Sync rule 8. The record is kept even when empty, so that an Undo always has something to name. */
export function reset(editor: Draft, resetId: string, work: (clear: Clear) => void): void {
  const cleared: ResetRecord['cleared'] = {};
  work((target: Holder, values: Holder) => {
    const key = partIdOf(target) ?? '';
    for (const [field, value] of Object.entries(values)) {
      const former = undrafted(target[field]) ?? null;
      if (!sameValue(former, value)) cleared[key] = { [field]: former, ...cleared[key] };
    }
    editFields(editor, target, values);
  });
  keepReset(editor, { id: resetId, cleared });
}

function holdersIn(lists: Lists, data: Holder): Map<string, Holder> {
  return new Map([data, ...descendantsOf(lists, data)].map((one) => [partIdOf(one) ?? '', one]));
}

function fieldsOf({ kind }: Draft, target: Holder, values: Holder = {}): string[] {
  return Object.keys(values).filter((field) => isSettable(kind, target, field));
}

/**
 * Puts back what a reset cleared, in the parts that are in the document. Words typed since then
 * become conflicts. The record stays behind, less what was put back, so a second restore succeeds.
 */
export function undoReset(editor: Draft, { id, cleared }: ResetRecord): void {
  const { kind, doc } = editor;
  const { lists } = kind;
  // A record can arrive in a merge, so its values are checked in their places in the whole.
  const candidate = produce(undrafted(doc.data), (draft: Holder) => {
    for (const [key, target] of holdersIn(lists, draft)) {
      for (const field of fieldsOf(editor, target, cleared[key])) {
        target[field] = cleared[key]?.[field];
      }
    }
  });
  const checked = holdersIn(lists, validate(kind.content, candidate));
  const live = holdersIn(lists, doc.data);
  for (const [key, target] of live) {
    for (const field of fieldsOf(editor, target, cleared[key])) {
      const since = target[field];
      const isText = typeof since === 'string' && !isCalendarDate(since);
      const isWords = field in kind.fields && (isText || Array.isArray(since));
      const keepsFormer = isWords && !sameValue(undrafted(since), null);
      setField(editor, target, [field, checked.get(key)?.[field]], { keepsFormer, copied: true });
    }
  }
  const rest = Object.entries(cleared).filter(([key]) => !live.has(key));
  const item = doc.trash.find(({ part }) => part.id === id);
  if (item && rest.length < Object.keys(cleared).length) {
    item.part = { id, cleared: Object.fromEntries(rest) };
  }
}

/** Whether restoring this record would reach anything that is in the document. */
export function canUndoReset(lists: Lists, doc: Doc, { cleared }: ResetRecord): boolean {
  return '' in cleared || descendantsOf(lists, doc.data).some((part) => part.id in cleared);
}
