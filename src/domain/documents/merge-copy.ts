import type { Holder } from './envelope.ts';
import {
  type Draft,
  isBlank,
  mayHaveBeenEdited,
  sameValue,
  setField,
  setFollowers,
  writersOf,
} from './field-edits.ts';
import { reordered } from './ordering.ts';
import { listOf, undrafted } from './parts.ts';
import { restoreFromTrash } from './trash.ts';

function mergeFields(draft: Draft, target: Holder, copy: Holder): void {
  const { kind, doc } = draft;
  const followers = Object.values(kind.followers ?? {}).flat();
  const differs = (field: string): boolean => !sameValue(undrafted(target[field]), copy[field]);
  const take = (field: string, keepsFormer: boolean): void =>
    setField(draft, target, [field, copy[field]], { keepsFormer, copied: true });
  const fields = Object.keys(copy).filter((field) => !kind.lists.includes(field));
  for (const field of fields.filter((one) => !followers.includes(one) && differs(one))) {
    // A field that was always blank has nothing to lose. One that someone cleared has.
    take(field, !isBlank(undrafted(target[field])) || mayHaveBeenEdited(doc, target, field));
    setFollowers(kind, target, field, copy);
  }
  // A follower can differ while its field is equal, as when both sides ticked an action on
  // different days.
  for (const field of fields.filter((one) => followers.includes(one))) {
    take(field, field in { ...kind.fields, ...kind.toggles } && !isBlank(undrafted(target[field])));
  }
}

function mergeHolder(draft: Draft, target: Holder, copy: Holder): void {
  const { doc, kind, actor } = draft;
  mergeFields(draft, target, copy);
  for (const list of kind.lists.filter((one) => one in copy)) {
    const parts = listOf(copy, list);
    const trashed = new Set(doc.trash.map((item) => item.part.id));
    for (const { id } of parts) {
      if (trashed.has(id)) restoreFromTrash(kind.lists, doc, id, actor.userId);
    }
    const stored = listOf(target, list);
    const byId = new Map(stored.map((part) => [part.id, part]));
    parts.forEach((part, index) => {
      const match = byId.get(part.id);
      if (match) mergeHolder(draft, match, part);
      else stored.splice(index, 0, part);
    });
    target[list] = reordered(
      stored,
      parts.map(({ id }) => id),
    );
  }
}

/**
 * Brings a device's copy into a document, losing nothing from either. Parts that only one side has
 * are kept. Where a field differs, the copy's value stands, even if it is empty or unticked, and
 * the stored one becomes a conflict.
 */
export function mergeCopy(draft: Draft, copy: Holder): void {
  mergeHolder(draft, draft.doc.data, copy);
  writersOf(draft.doc).merged = true;
}
