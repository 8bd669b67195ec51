import type { Doc } from '../../documents/envelope.ts';
import { descendantsOf, withDescendants } from '../../documents/parts.ts';
import { kindNamed } from '../../documents/registry.ts';

const UUIDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;

/** A document's own id and those of all its parts, in the trash too. */
export function idsIn({ id, kind, data, trash }: Doc): string[] {
  const lists = kindNamed(kind)?.lists ?? [];
  const trashed = trash.flatMap(({ part }) => withDescendants(lists, part));
  return [id, ...[...descendantsOf(lists, data), ...trashed].map((part) => part.id)];
}

/** Replaces ids wherever they stand, so that what one document says of another stays true. */
export function renamed<T extends object>(value: T, names: ReadonlyMap<string, string>): T {
  return JSON.parse(JSON.stringify(value).replace(UUIDS, (id) => names.get(id) ?? id));
}
