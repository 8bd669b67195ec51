import * as v from 'valibot';
import { intentions } from '#domain/affirmation/intentions/kind.ts';
import { phraseView } from '#domain/affirmation/saved-phrase.ts';
import { phraseKinds, protectionVideos } from '#domain/affirmation/shown.ts';
import { notFound } from '#domain/app-error.ts';
import { itemsOf } from '#domain/catalogue/items.ts';
import { listDocuments } from '../../documents/store.ts';
import { type Route, route } from '../../http/route.ts';
import { readCatalogue } from '../catalogue/store.ts';
import { readWordedCatalogue } from '../catalogue/worded.ts';
import { sharedEntries } from '../sharing/entries.ts';
import { phraseViews, subliminalViews, videoView } from './views.ts';

const byCategory = v.object({ categoryId: v.optional(v.string()) });

const categoryRoutes = (['intention', 'subliminal'] as const).map((tool) =>
  route({
    route: `GET /${tool}/category`,
    access: 'subscriber',
    summary: `The categories of the general ${tool} phrases`,
    handle: async ({ db, locale }) =>
      itemsOf(await readCatalogue(db), phraseKinds[tool].category).map(({ id, name }) => ({
        id,
        name: name[locale],
      })),
  }),
);

export const routes: Route[] = [
  // Before `/subliminal/:id`, which would take "category" for an id.
  ...categoryRoutes,
  route({
    route: 'GET /intention/saved',
    access: 'subscriber',
    summary: 'The caller’s intentions, newest first, then those shared with her',
    handle: async (context) => {
      const own = await listDocuments(context.db, context.caller.user.id, intentions.name);
      const shared = await sharedEntries(context, intentions);
      return [
        ...own.filter((doc) => intentions.holds(doc)).map(phraseView),
        ...shared.map(({ entity, accessor, ...share }) => {
          const { id, permission, approvalFlowStatus, owner } = share;
          return { ...entity, shared: { id, permission, approvalFlowStatus, owner, accessor } };
        }),
      ];
    },
  }),
  route({
    route: 'GET /intention',
    access: 'subscriber',
    summary: 'The general intentions, of one category or of all',
    input: byCategory,
    handle: async ({ db, caller, input, locale }) =>
      phraseViews(await readWordedCatalogue(db, caller), 'intention', { ...input, locale }),
  }),
  route({
    route: 'GET /subliminal',
    access: 'subscriber',
    summary: 'The subliminal audios and videos, or with categoryId the phrases of that category',
    input: byCategory,
    handle: async ({ db, caller, input: { categoryId }, locale }) =>
      categoryId === undefined
        ? subliminalViews(await readCatalogue(db), locale)
        : phraseViews(await readWordedCatalogue(db, caller), 'subliminal', { categoryId, locale }),
  }),
  route({
    route: 'GET /subliminal/:id',
    access: 'subscriber',
    summary: 'One subliminal audio or video',
    handle: async ({ db, params, locale }) => {
      const item = subliminalViews(await readCatalogue(db), locale).find(
        ({ id }) => id === params.id,
      );
      if (!item) throw notFound();
      return item;
    },
  }),
  route({
    route: 'GET /protection',
    access: 'subscriber',
    summary: 'The personal protection videos, by id',
    handle: async ({ db, locale }) =>
      protectionVideos(await readCatalogue(db)).map((video) => ({
        ...videoView(video, locale),
        description: video.description[locale],
      })),
  }),
];
