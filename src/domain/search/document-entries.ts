import type { MessageDescriptor } from '@lingui/core';
import { type Holder, isHolder } from '../documents/envelope.ts';
import type { AnyKind, ViewContext } from '../documents/kind.ts';
import { listOf } from '../documents/parts.ts';
import type { Entry } from './entry.ts';

/** Ids, dates, colours and bare addresses, such as a picture's. */
const NOT_WORDS =
  /^([\da-f-]{36}|\d{4}-\d\d-\d\d(T[\d:.]+Z)?|#[\da-f]{6}|(https?:\/|\/media|\/gallery)\/\S+)$/;

function collect(value: unknown, texts: string[]): void {
  if (typeof value === 'string') {
    if (value && !NOT_WORDS.test(value)) texts.push(value);
  } else if (Array.isArray(value) || isHolder(value)) {
    for (const one of Object.values(value)) collect(one, texts);
  }
}

/** A document and each of its parts, by what its kind declares and nothing else. */
export function documentEntries(
  kind: AnyKind,
  { id, data }: { id: string; data: Holder },
  context: ViewContext,
): Entry[] {
  const skipped = [...kind.lists, ...(kind.unsearched ?? [])];
  const fields = Object.keys(kind.fields).filter((field) => !skipped.includes(field));
  const lists = kind.lists.filter((list) => !kind.unsearched?.includes(list));
  const link = kind.link(id);
  const entries: Entry[] = [];

  function visit(
    holder: Holder,
    own: Pick<Entry, 'id' | 'title' | 'trail'>,
    label: MessageDescriptor,
  ): void {
    const found: string[] = [];
    for (const field of fields) collect(holder[field], found);
    const title = own.title || (found[0] ?? '');
    const isExact = Boolean(kind.opensAtParts) && holder !== data;
    const href = isExact ? `${link}#${own.id}` : link;
    const texts = found.filter((text) => text !== title);
    if (title) entries.push({ id: own.id, trail: own.trail, label, title, texts, href, isExact });
    let trail: string[] | undefined;
    for (const list of lists) {
      for (const part of listOf(holder, list)) {
        trail ??= title ? [...own.trail, title] : own.trail;
        const name = kind.partName?.(part, context) ?? part.name;
        const partTitle = typeof name === 'string' ? name : '';
        visit(part, { id: part.id, title: partTitle, trail }, kind.parts[list]?.label ?? label);
      }
    }
  }
  visit(data, { id, title: kind.title(data), trail: [] }, kind.label);
  return entries;
}
