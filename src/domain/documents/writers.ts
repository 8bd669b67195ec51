import type { Author, Doc, Holder, Writers } from './envelope.ts';
import { partIdOf, undrafted } from './parts.ts';

function placeOf(target: Holder, field: string): [group: string, key: string] {
  const key = `${partIdOf(target) ?? ''}.${field}`;
  return [key.slice(0, 2), key];
}

function sameAuthor(a: Author, b: Author | null): boolean {
  return a.userId === b?.userId && a.deviceId === b.deviceId;
}

export function writersOf(doc: Doc): Writers {
  doc.writers ??= { authors: [], fields: {} };
  return doc.writers;
}

/** Whether someone may have set this field since its part was made. */
export function mayHaveBeenEdited({ writers }: Doc, target: Holder, field: string): boolean {
  const [group, key] = placeOf(target, field);
  return writers?.merged === true || writers?.fields[group]?.[key] !== undefined;
}

/** Records `author` as the field's writer, and returns the one before. */
export function swapWriter(
  doc: Doc,
  target: Holder,
  field: string,
  author: Author | null,
): Author | null {
  const { authors, fields } = writersOf(doc);
  const [group, key] = placeOf(target, field);
  const written = (fields[group] ??= {});
  const previous = undrafted(authors[written[key] ?? -1]) ?? null;
  const known = authors.findIndex((other) => sameAuthor(other, author));
  written[key] = author && known < 0 ? authors.push(author) - 1 : known;
  return previous;
}

export function withoutWritersOf(writers: Writers, partIds: Set<string>): Writers {
  const groups = Object.entries(writers.fields).map(([group, written]) => {
    const kept = Object.entries(written).filter(([key]) => !partIds.has(key.split('.')[0] ?? ''));
    return [group, Object.fromEntries(kept)];
  });
  return { ...writers, fields: Object.fromEntries(groups) };
}
