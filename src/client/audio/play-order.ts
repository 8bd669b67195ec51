import { isMix } from '#domain/listening/mixes/playable.ts';
import type { PlayerState, QueueEntry } from './player-state.ts';
import type { Sleep } from './sleep-timer.ts';

/** The ids in a random order, with `first` leading if it is among them. */
export function shuffled(ids: string[], first: string | undefined, random: () => number): string[] {
  const rest = ids.filter((id) => id !== first);
  const order = ids.filter((id) => id === first);
  while (rest.length) order.push(...rest.splice(Math.floor(random() * rest.length), 1));
  return order;
}

/** Entries by `order`. Any that it does not name come last, as they are. */
export function inOrder<T extends { id: string }>(entries: T[], order: string[] | undefined): T[] {
  if (!order) return entries;
  const places = new Map(order.map((id, place) => [id, place]));
  const placeOf = ({ id }: T): number => places.get(id) ?? order.length;
  return [...entries].sort((a, b) => placeOf(a) - placeOf(b));
}

/** The queue in playing order: up to and including the current entry, and the rest. */
export function around({
  queue,
  current,
  order,
}: PlayerState): Record<'before' | 'after', QueueEntry[]> {
  const entries = inOrder(queue?.entries ?? [], order);
  const cut = entries.findIndex(({ id }) => id === current?.id) + 1;
  return { before: entries.slice(0, cut), after: entries.slice(cut) };
}

/** A sleep timer keeps the queue going, as repeat does. A mix with an end is over when it ends. */
export function comingNext(state: PlayerState, sleep: Sleep): QueueEntry[] {
  const { before, after } = around(state);
  const again = state.repeat === 'all' || typeof sleep === 'object' ? before : [];
  return [...after, ...again.filter(({ track }) => !isMix(track))];
}
