import * as v from 'valibot';
import { toCall } from '#domain/documents/call.ts';
import type { Command } from '#domain/documents/command.ts';
import { type Holder, isHolder } from '#domain/documents/envelope.ts';
import { addSlide, createFilm, editFilm, editSlide } from '#domain/preparation/films/commands.ts';
import { type Film, MOST_SLIDES } from '#domain/preparation/films/film.ts';
import { films } from '#domain/preparation/films/kind.ts';
import { checkNotInFilms, slideOf } from '#domain/preparation/films/slides.ts';
import { deletePoster } from '#domain/preparation/posters/commands.ts';
import { posters } from '#domain/preparation/posters/kind.ts';
import { asProblem, Problem } from '#domain/problem.ts';
import { sharedMarks } from '#domain/sharing/shared-marks.ts';
import { readDocument, sharedHoldingsOf, sharesHeldBy } from '../../documents/access.ts';
import { duplicateRoute } from '../../documents/duplicate-route.ts';
import { answerCall } from '../../documents/rest-write.ts';
import type { WriteContext } from '../../documents/runs.ts';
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
    asProblem,
  );
  if (!(poster instanceof Problem)) return slideOf(poster, newId());
  if (isHolder(entry) && 'slug' in entry) return entry;
  throw poster;
}

async function ownFilms({ db, caller }: WriteContext): Promise<Film[]> {
  const docs = await listDocuments(db, caller.user.id, films.name);
  return docs.filter((doc) => films.holds(doc)).map(({ data }) => data);
}

/** Runs a route's command with another body. A repeat is known by what the caller sent. */
function answerAs(
  context: Parameters<typeof answerCall>[0] & { params: Holder },
  command: Command,
  body: unknown,
  sent: unknown,
): ReturnType<typeof answerCall> {
  const call = { ...toCall(command, context.params), body };
  return answerCall(context, call, { command, identity: [call.method, call.path, sent] });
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
        asProblem,
      );
      if (!(poster instanceof Problem) && poster.ownerId === caller.user.id)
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
      const sent = await readJson(context.c);
      const body = v.is(someSlides, sent)
        ? { ...sent, posters: await Promise.all(sent.posters.map((one) => slideFor(context, one))) }
        : sent;
      const { method, path } = createFilm;
      return answerCall(context, { method, path, body }, { identity: [path, sent] });
    },
  }),
  route({
    route: 'PUT /film/:filmId',
    access: 'subscriber',
    summary: 'Edit a film’s title, description or music',
    documentedInput: editFilm.input,
    handle: async (context) => {
      const sent = await readJson(context.c);
      // The stored reference would find the old music again.
      const body = isHolder(sent) && sent.audioUrl ? { track: null, ...sent } : sent;
      return answerAs(context, editFilm, body, sent);
    },
  }),
  route({
    route: 'POST /film/:filmId/poster',
    access: 'subscriber',
    summary: 'Add a poster to a film: `{id}` of a poster, or a poster’s content',
    documentedInput: addSlide.input,
    status: 201,
    handle: async (context) => {
      const sent = await readJson(context.c);
      return answerAs(context, addSlide, await slideFor(context, sent), sent);
    },
  }),
  route({
    route: 'PUT /film/poster/:slideId',
    access: 'subscriber',
    summary: 'Edit a film’s copy of a poster, which then stops following that poster',
    documentedInput: editSlide.input,
    handle: async (context) => {
      const sent = await readJson(context.c);
      const body = isHolder(sent) ? { ...sent, detach: true } : sent;
      return answerAs(context, editSlide, body, sent);
    },
  }),
  route({
    route: 'GET /film/all',
    access: 'subscriber',
    summary: 'The caller’s films and those shared with her, newest first',
    handle: async (context) => {
      const { db, caller } = context;
      const userId = caller.user.id;
      const view = await viewContextOf(context, films);
      const own = await listDocuments(db, userId, films.name);
      const all = own.filter((doc) => films.holds(doc)).map((doc) => ({ doc, marks: {} }));
      const held = sharesHeldBy(db, userId).select('documentId').where('kind', '=', films.name);
      for (const { documentId } of await held.execute()) {
        const [share] = await sharedHoldingsOf(db, userId, documentId);
        const doc = await readDocument(db, userId, films, documentId).catch(asProblem);
        if (share?.access && !(doc instanceof Problem))
          all.push({ doc, marks: sharedMarks(share.access) });
      }
      return all
        .sort((a, b) => b.doc.createdAt - a.doc.createdAt)
        .map(({ doc, marks }) => ({ ...films.view(doc, view), ...marks }));
    },
  }),
];
