import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { forbidden, notFound, AppError } from '#domain/app-error.ts';
import { itemsOf } from '#domain/catalogue/items.ts';
import { pageNumber, trimmedText } from '#domain/fields.ts';
import { opinion, ratedItem, ratedKind, summaryOf } from '#domain/listening/ratings/rating.ts';
import { validate } from '#domain/validation.ts';
import { record } from '../../../http/admin-log.ts';
import { type Route, route } from '../../../http/route.ts';
import { readCatalogue } from '../../catalogue/store.ts';
import { readOwnRating, readRatings, readSummaries } from './queries.ts';

export const routes: Route[] = [
  route({
    route: 'POST /rating',
    access: 'subscriber',
    summary: 'Rate a wave or a pure tone',
    input: v.object({ ...opinion.entries, ...ratedItem.entries }),
    status: 201,
    handle: async ({ db, caller: { user }, input, now, newId }) => {
      const { entityName, entityId, description = null } = input;
      if (!itemsOf(await readCatalogue(db), entityName).some(({ id }) => id === entityId)) {
        const text = msg`The catalogue has no ${entityName} with the entityId ${entityId}.`;
        throw new AppError(404, 'noSuchTrack', text);
      }
      const times = { createdAt: now(), updatedAt: now() };
      const added = await db
        .insertInto('ratings')
        .values({ ...input, ...times, id: newId(), userId: user.id, description })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst();
      if (!added) throw new AppError(409, 'alreadyRated', msg`You have already rated this.`);
      return readOwnRating(db, user.id, input);
    },
  }),
  route({
    route: 'GET /rating/myRating/:entityName/:entityId',
    access: 'subscriber',
    summary: 'The caller’s rating of an item, or null',
    handle: ({ db, caller, params }) =>
      readOwnRating(db, caller.user.id, validate(ratedItem, params)),
  }),
  route({
    route: 'PUT /rating/myRating/:entityName/:entityId',
    access: 'subscriber',
    summary: 'Change the caller’s rating of an item',
    input: opinion,
    handle: async ({ db, caller: { user }, params, input, now }) => {
      const item = validate(ratedItem, params);
      await db
        .updateTable('ratings')
        .set({ ...input, updatedAt: now() })
        .where((where) => where.and({ ...item, userId: user.id }))
        .execute();
      const changed = await readOwnRating(db, user.id, item);
      if (!changed) throw notFound();
      return changed;
    },
  }),
  route({
    route: 'DELETE /rating/myRating/:entityName/:entityId',
    access: 'subscriber',
    summary: 'Delete the caller’s rating of an item',
    handle: async ({ db, caller, params }) => {
      const own = { ...validate(ratedItem, params), userId: caller.user.id };
      await db
        .deleteFrom('ratings')
        .where((where) => where.and(own))
        .execute();
      return { success: true };
    },
  }),
  route({
    route: 'DELETE /rating/:id',
    access: 'subscriber',
    summary: 'Delete one’s own rating, or as an Admin anyone’s',
    handle: async (context) => {
      const { db, params } = context;
      const { user } = context.caller;
      const id = v.parse(trimmedText, params.id);
      const row = await db
        .selectFrom('ratings')
        .select(['userId', 'entityName'])
        .where('id', '=', id)
        .executeTakeFirst();
      if (row && row.userId !== user.id && user.role !== 'admin') throw forbidden();
      await db.deleteFrom('ratings').where('id', '=', id).execute();
      if (row && row.userId !== user.id) {
        await record(context, 'rating.delete', { customerId: row.userId, kind: row.entityName });
      }
      return { success: true };
    },
  }),
  route({
    route: 'GET /rating/allRating/:entityName/:entityId',
    access: 'subscriber',
    summary: 'An item’s ratings, ten a page: the caller’s first, then the latest',
    input: v.object({ page: pageNumber }),
    handle: ({ db, caller, params, input }) =>
      readRatings(db, caller.user.id, validate(ratedItem, params), input.page),
  }),
  route({
    route: 'GET /rating/totalRating/:entityName/:entityId',
    access: 'subscriber',
    summary: 'The mean and the number of an item’s ratings',
    handle: async ({ db, caller, params }) => {
      const { entityName, entityId } = validate(ratedItem, params);
      const summaries = await readSummaries(db, caller.user.id, entityName);
      const { totalRating, totalCount } = summaryOf(summaries, entityId);
      return { totalRating, totalCount };
    },
  }),
  route({
    route: 'GET /rating/summary/:entityName',
    access: 'subscriber',
    summary: 'The totals, and the caller’s own rating, of every rated item of a kind',
    handle: ({ db, caller, params }) => {
      const { entityName } = validate(v.object({ entityName: ratedKind }), params);
      return readSummaries(db, caller.user.id, entityName);
    },
  }),
];
