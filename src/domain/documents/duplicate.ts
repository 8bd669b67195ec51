import { notFound } from '../app-error.ts';
import type { CalendarDate } from '../calendar-date.ts';
import { type Call, toCall } from './call.ts';
import type { Doc } from './envelope.ts';
import { mapIds } from './parts.ts';
import { createCommandOf, kindNamed } from './registry.ts';

/** Sync rule 7: the call that makes a new document with this one's content and fresh ids. */
export function duplicateCall(
  doc: Pick<Doc, 'kind' | 'data'>,
  newId: () => string,
  today: CalendarDate,
): Call {
  const kind = kindNamed(doc.kind);
  const create = kind && createCommandOf(kind);
  if (!create) throw notFound();
  const data = kind.afresh?.(doc.data, today) ?? doc.data;
  return toCall(create, { ...mapIds(kind.lists, data, newId), id: newId() });
}
