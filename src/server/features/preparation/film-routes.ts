import * as v from 'valibot';
import { asAppError, AppError } from '#domain/app-error.ts';
import { toCall } from '#domain/documents/call.ts';
import { type Command, makesThing } from '#domain/documents/command.ts';
import { type Holder, isHolder } from '#domain/documents/envelope.ts';
import { limits } from '#domain/limits.ts';
import { addSlide, createFilm, editFilm, editSlide } from '#domain/preparation/films/commands.ts';
import { type Film, MOST_SLIDES } from '#domain/preparation/films/film.ts';
import { films } from '#domain/preparation/films/kind.ts';
import { checkNotInFilms, slideOf } from '#domain/preparation/films/slides.ts';
import { deletePoster } from '#domain/preparation/posters/commands.ts';
import { posters } from '#domain/preparation/posters/kind.ts';
import { sharedMarks } from '#domain/sharing/shared-marks.ts';
import { readDocument, sharedHoldingsOf, sharesHeldBy } from '../../documents/access.ts';
import { duplicateRoute } from '../../documents/duplicate-route.ts';
import type { WriteContext } from '../../documents/group-commit.ts';
import { answerCall } from '../../documents/rest-write.ts';
import { listDocuments } from '../../documents/store.ts';
import { viewContextOf } from '../../documents/view-context.ts';
import { readJson } from '../../http/body.ts';
import { type Route, route } from '../../http/route.ts';

const someSlides = v.looseObject({
  posters: v.pipe(v.array(v.unknown()), v.maxLength(MOST_SLIDES)),
});

/** An entry that names a poster which the caller may read becomes a copy of that poster. */
async function slideFor({ db, caller, newId }: WriteContext, entry: unknown): Promise<unknown> {
  const id = isHolder(entry) ? entry.id : entry;
  if (typeof id !== 'string') return entry;
  const poster = await readDocument(db, caller.user.id, posters, id.replaceAll('\0', '')).catch(
    asAppError,
  );
  if (!(poster instanceof AppError)) return slideOf(poster, newId());
  if (isHolder(entry) && 'slug' in entry) return entry;
  throw poster;
}

async function ownFilms({ db, caller }: WriteContext): Promise<Film[]> {
  const docs = await listDocuments(db, caller.user.id, films.name);
  return docs.filter((doc) => films.holds(doc)).map(({ data }) => data);
}

/** Serves a command with the body that `bodyFor` makes. A repeat is known by what the caller sent. */
function filmRoute(
  command: Command,
  summary: string,
  bodyFor: (sent: Holder, context: WriteContext) => unknown,
): Route {
  return route({
    ...{ route: command.route, access: 'subscriber', summary, documentedInput: command.input },
    status: makesThing(command) ? 201 : undefined,
    handle: async (context) => {
      const sent = await readJson(context.c, limits.documentBodyBytes);
      const body = isHolder(sent) ? await bodyFor(sent, context) : sent;
      const call = { ...toCall(command, context.c.req.param()), body };
      return answerCall(context, call, { command, identity: [call.method, call.path, sent] });
    },
  });
}

export const routes: Route[] = [
  duplicateRoute(posters),
  route({
    route: 'DELETE /poster/:posterId',
    access: 'subscriber',
    summary: 'Delete a poster that none of its owner’s films uses',
    handle: async (context) => {
      const { db, caller, params } = context;
      const poster = await readDocument(db, caller.user.id, posters, params.posterId).catch(
        asAppError,
      );
      if (!(poster instanceof AppError) && poster.ownerId === caller.user.id)
        checkNotInFilms(poster.id, await ownFilms(context));
      return answerCall(context, toCall(deletePoster, params), { command: deletePoster });
    },
  }),
  route({
    route: 'POST /film',
    access: 'subscriber',
    summary: 'Make a film. Each of its `posters` is a poster’s id, or a poster’s content',
    documentedInput: createFilm.input,
    status: 201,
    handle: async (context) => {
      const sent = await readJson(context.c, limits.documentBodyBytes);
      const body = v.is(someSlides, sent)
        ? { ...sent, posters: await Promise.all(sent.posters.map((one) => slideFor(context, one))) }
        : sent;
      const { method, path } = createFilm;
      return answerCall(context, { method, path, body }, { identity: [path, sent] });
    },
  }),
  // With a new address, the stored reference would find the old music again.
  filmRoute(editFilm, 'Edit a film’s title, description or music', (sent) =>
    sent.audioUrl ? { track: null, ...sent } : sent,
  ),
  filmRoute(addSlide, 'Add a poster to a film, by its `id` or its content', (sent, context) =>
    slideFor(context, sent),
  ),
  filmRoute(editSlide, 'Edit a film’s copy of a poster, which then stops following it', (sent) => ({
    ...sent,
    detach: true,
  })),
  route({
    route: 'GET /film/all',
    access: 'subscriber',
    summary: 'The caller’s films and those shared with her, newest first',
    answers: [films],
    handle: async (context) => {
      const { db, caller } = context;
      const userId = caller.user.id;
      const view = await viewContextOf(context, films);
      const own = await listDocuments(db, userId, films.name);
      const all = own.filter((doc) => films.holds(doc)).map((doc) => ({ doc, marks: {} }));
      const held = sharesHeldBy(db, userId).select('documentId').where('kind', '=', films.name);
      for (const { documentId } of await held.execute()) {
        const [share] = await sharedHoldingsOf(db, userId, documentId);
        const doc = await readDocument(db, userId, films, documentId).catch(asAppError);
        if (share?.access && !(doc instanceof AppError))
          all.push({ doc, marks: sharedMarks(share.access) });
      }
      return all
        .sort((a, b) => b.doc.createdAt - a.doc.createdAt)
        .map(({ doc, marks }) => ({ ...films.view(doc, view), ...marks }));
    },
  }),
];
