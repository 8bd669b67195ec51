import type { Doc } from '#domain/documents/envelope.ts';
import { sameValue } from '#domain/documents/field-edits.ts';
import { freeName } from '#domain/listening/playlists/guards.ts';
import { playlists } from '#domain/listening/playlists/kind.ts';
import { films } from '#domain/preparation/films/kind.ts';
import { currentSlides } from '#domain/preparation/films/slides.ts';
import { posters } from '#domain/preparation/posters/kind.ts';
import type { Db } from '../db/schema.ts';
import { wakeForComment, wakeReminders } from '../features/today/reminders/wake.ts';
import type { Services } from '../services.ts';
import { permissionOf, readersOf } from './access.ts';
import { mentions } from './find-text.ts';
import { rewrite } from './rewrite.ts';
import { movedTrash, type Write } from './save.ts';
import { listDocuments, readDocuments } from './store.ts';

/** The films of everyone who may read this poster, where they name it. */
async function filmsShowing(db: Db, poster: Doc): Promise<string[]> {
  const rows = await db
    .selectFrom('documents')
    .select('id')
    .where('ownerId', 'in', await readersOf(db, poster))
    .where('kind', '=', films.name)
    .where('deletedAt', 'is', null)
    .where((is) => mentions(is, poster.id))
    .execute();
  return rows.map(({ id }) => id);
}

/** A film's copies follow the posters that its owner may read. */
function refreshFilm(services: Services, id: string): Promise<Write[]> {
  return rewrite(services, films, id, async ({ ownerId, data }, tx) => {
    const docs = await readDocuments(
      tx,
      data.posters.flatMap(({ posterId }) => posterId ?? []),
    );
    const sources = [];
    for (const doc of docs.filter(({ deletedAt }) => deletedAt === null)) {
      if (posters.holds(doc) && (await permissionOf(tx, ownerId, doc))) sources.push(doc);
    }
    const slides = currentSlides(data.posters, sources);
    return sameValue(slides, data.posters) ? undefined : { posters: slides };
  });
}

function numberPlaylist(services: Services, id: string): Promise<Write[]> {
  return rewrite(services, playlists, id, async ({ ownerId, data }, tx) => {
    const all = await listDocuments(tx, ownerId, playlists.name);
    const others = all.filter((doc) => playlists.holds(doc)).filter((doc) => doc.id !== id);
    const name = freeName(data.name, others);
    return name === data.name ? undefined : { name };
  });
}

async function followUp(services: Services, write: Write): Promise<Write[]> {
  const { doc } = write;
  if (doc.deletedAt !== null) return [];
  await wakeReminders(services, write);
  await wakeForComment(services, write);
  if (doc.kind === films.name) return refreshFilm(services, doc.id);
  if (doc.kind === playlists.name && movedTrash(write)) return numberPlaylist(services, doc.id);
  if (doc.kind !== posters.name) return [];
  const writes: Write[] = [];
  for (const id of await filmsShowing(services.db, doc)) {
    writes.push(...(await logged(services, refreshFilm(services, id))));
  }
  return writes;
}

/** The change that led here is stored already, so a failure must not become its answer. */
function logged({ log }: Services, work: Promise<Write[]>): Promise<Write[]> {
  return work.catch((err: unknown) => {
    log.error({ err }, 'follow-up failed');
    return [];
  });
}

/**
 * The writes that keep documents in step with each other. They run after the commit and read under
 * their own lock, so of two changes that race, the later follow-up sees both.
 */
export async function followUps(services: Services, writes: Write[]): Promise<Write[]> {
  const made: Write[] = [];
  for (const write of writes) made.push(...(await logged(services, followUp(services, write))));
  return made;
}
