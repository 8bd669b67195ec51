import type { Queue } from '#client/audio/player-state.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { queueOf } from '#client/widgets/catalogue/queues.ts';
import type { Doc } from '#domain/documents/envelope.ts';
import type { Film } from '#domain/preparation/films/film.ts';
import { musicOf } from '#domain/preparation/films/music.ts';

/** A film's music as the player takes it. It is empty if the track has left the catalogue. */
export function useFilmQueue({ id, data }: Doc<Film>): Queue {
  const track = musicOf(data, useCatalogue());
  return queueOf(`film:${id}`, data.title, track ? [track] : []);
}
