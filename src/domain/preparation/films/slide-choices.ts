import type { Doc } from '../../documents/envelope.ts';
import type { Poster } from '../posters/poster.ts';
import { MOST_SLIDES, type Slide } from './film.ts';
import { slideOf } from './slides.ts';

/** What the form offers: the film's own copies, then each other poster that has a cover. */
export function slideChoices(held: Slide[], posters: Doc<Poster>[]): Slide[] {
  const used = new Set(held.map(({ posterId }) => posterId));
  const others = posters.filter(({ id, data }) => data.coverUrl && !used.has(id));
  return [...held, ...others.map((poster) => slideOf(poster, poster.id))];
}

export type SlideStep = { add: Slide } | { remove: string };

/** Additions and removals in an order that never leaves a film of `count` empty or too full. */
export function slideSteps(count: number, added: Slide[], removed: string[]): SlideStep[] {
  const adds = added.map((add) => ({ add }));
  const removes = removed.map((remove) => ({ remove }));
  const room = MOST_SLIDES - count;
  const [first, later] = [adds.slice(0, room), adds.slice(room)];
  const swaps = later.flatMap((step) => [...removes.splice(0, 1), step]);
  return [...first, ...swaps, ...removes];
}
