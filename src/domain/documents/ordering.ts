import { undrafted } from './parts.ts';

/**
 * Sync rule 7. The named parts take, in the new order, the places that they hold between them;
 * the others stay where they are, and unknown ids are ignored.
 */
export function reordered<T extends { id: string }>(parts: T[], newOrder: string[]): T[] {
  const plain = undrafted(parts);
  const byId = new Map(plain.map((part) => [part.id, part]));
  const named = new Set(newOrder);
  const moved = [...named].flatMap((id) => byId.get(id) ?? []).values();
  return plain.map((part) => (named.has(part.id) ? (moved.next().value ?? part) : part));
}
