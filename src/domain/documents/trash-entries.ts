import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { DAY_MS, limits } from '../limits.ts';
import type { Doc, Part } from './envelope.ts';
import type { AnyKind } from './kind.ts';
import { kindNamed } from './registry.ts';
import { canUndoReset, resetIn } from './reset.ts';

export interface TrashEntry {
  id: string;
  doc: Doc;
  kind: AnyKind;
  /** Undefined when the entry is the document itself. */
  part: Part | undefined;
  label: MessageDescriptor;
  deletedAt: number;
}

/** All that can be restored, latest first. A deleted document stands for its own trash too. */
export function trashEntries(docs: Iterable<Doc>): TrashEntry[] {
  const entries = [...docs].flatMap((doc): TrashEntry[] => {
    const kind = kindNamed(doc.kind);
    if (!kind) return [];
    const { id, deletedAt } = doc;
    if (deletedAt !== null)
      return [{ id, doc, kind, part: undefined, label: kind.label, deletedAt }];
    return doc.trash.flatMap((item) => {
      const { part, list, deletedAt } = item;
      const record = resetIn(item);
      if (record && !canUndoReset(kind.lists, doc, record)) return [];
      const label = record ? msg`Cleared by starting again` : kind.parts[list]?.label;
      return { id: part.id, doc, kind, part, label: label ?? kind.label, deletedAt };
    });
  });
  return entries.sort((a, b) => b.deletedAt - a.deletedAt);
}

/** For display only: the server's clock decides when the purge comes. */
export function daysLeft({ deletedAt }: TrashEntry, now: number): number {
  const left = limits.trashDays - Math.floor((now - deletedAt) / DAY_MS);
  return Math.min(Math.max(left, 0), limits.trashDays);
}
