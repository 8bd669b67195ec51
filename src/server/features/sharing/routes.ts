import * as v from 'valibot';
import { trimmedText } from '#domain/fields.ts';
import { entityName, type SharedEntry, sharePermission } from '#domain/sharing/share.ts';
import { kindSharedAs } from '#domain/sharing/shared-kinds.ts';
import { validate } from '#domain/validation.ts';
import { announceAccess } from '../../documents/pokes.ts';
import { record } from '../../http/admin-log.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { type Route, route } from '../../http/route.ts';
import type { Services } from '../../services.ts';
import { approveShare, type Changed, rejectShare, removeShare, setPermission } from './change.ts';
import { partiesOf, sharedEntries, sharedEntryOf } from './entries.ts';
import { givenBy } from './given.ts';
import { shareWith, shareWithAll, unshareWithAll } from './grant.ts';
import { entityInput, recipientsInput, sharing } from './inputs.ts';
import { markSeen, unseenCounts } from './notifications.ts';
import { sharedWithOf } from './shared-with.ts';

const pageInput = v.object({
  search: v.optional(v.pipe(trimmedText, v.toLowerCase(), v.maxCodePoints(254))),
  limit: v.optional(v.pipe(v.string(), v.digits(), v.transform(Number), v.maxValue(1e9))),
});

async function announce(services: Services, { row, head }: Changed): Promise<SharedEntry> {
  await announceAccess(services, [row.userId, head.ownerId]);
  return sharedEntryOf(row, head, await partiesOf(services.db, row, head));
}

const lists = (['GET /shared', 'GET /shared/', 'GET /shared/details'] as const).map((line) =>
  route({
    route: line,
    access: 'subscriber',
    summary: 'What others share with the caller, of one kind, newest first',
    input: v.object({ entityName }),
    handle: (context) => sharedEntries(context, kindSharedAs(context.input.entityName)),
  }),
);

// Seeing who has access, and taking it away, need no subscription: shares outlast one.
export const routes: Route[] = [
  ...lists,
  route({
    route: 'GET /shared/by-me',
    access: 'user',
    summary: 'The caller’s items that others have, or are offered a copy of',
    handle: ({ db, caller }) => givenBy(db, caller.user.id),
  }),
  route({
    route: 'GET /shared/shared-with/:entityName/:entityId',
    access: 'user',
    summary: 'Who has an item. A recipient is told of her own share alone',
    input: pageInput,
    handle: ({ db, caller, params, input }) =>
      sharedWithOf(db, caller.user.id, validate(entityInput, params), input),
  }),
  route({
    route: 'DELETE /shared/shared-with/:entityName/:entityId',
    access: 'user',
    summary: 'Stop sharing an item with everyone',
    handle: async (context) => {
      const { db, caller, params } = context;
      const userIds = await unshareWithAll(db, caller.user.id, validate(entityInput, params));
      await announceAccess(context, [...userIds, caller.user.id]);
      return { success: true, affected: userIds.length };
    },
  }),
  route({
    route: 'POST /shared/bulk',
    access: 'subscriber',
    summary: 'Share an item with the accounts at these addresses',
    input: v.object({ ...recipientsInput.entries, permission: sharePermission }),
    status: 201,
    handle: async (context) => {
      const { user } = context.caller;
      await spendTry(context, sharing, user.id);
      const { result, userIds } = await shareWith(context, user.id, context.input);
      await announceAccess(context, [...userIds, user.id]);
      return result;
    },
  }),
  route({
    route: 'POST /admin/shared/to-all-active-users',
    access: 'admin',
    summary: 'Share an item with every customer whose subscription is active now',
    input: v.object({ ...entityInput.entries, permission: sharePermission }),
    status: 201,
    handle: async (context) => {
      const { user } = context.caller;
      await spendTry(context, sharing, user.id);
      const { result, userIds } = await shareWithAll(context, user.id, context.input);
      await record(context, 'share.all', { kind: context.input.entityName });
      await announceAccess(context, [...userIds, user.id]);
      return result;
    },
  }),
  route({
    route: 'PUT /shared/:id',
    access: 'user',
    summary: 'Change what a recipient may do',
    input: v.object({ permission: sharePermission }),
    handle: async (context) => {
      const { db, caller, params, input } = context;
      const changed = await setPermission(db, caller.user.id, params.id, input.permission);
      return announce(context, changed);
    },
  }),
  route({
    route: 'DELETE /shared/:id',
    access: 'user',
    summary: 'Remove a share, as its owner or its recipient',
    handle: async (context) => {
      const { row, head } = await removeShare(
        context.db,
        context.caller.user.id,
        context.params.id,
      );
      await announceAccess(context, [row.userId, head.ownerId]);
      return { success: true, affected: 1 };
    },
  }),
  route({
    route: 'PUT /shared/:id/approve',
    access: 'subscriber',
    summary: 'Accept a share, as its recipient',
    handle: async (context) =>
      announce(context, await approveShare(context.db, context.caller.user.id, context.params.id)),
  }),
  route({
    route: 'PUT /shared/:id/reject',
    access: 'user',
    summary: 'Decline a share as its recipient, or withdraw it as its owner',
    handle: async (context) =>
      announce(context, await rejectShare(context.db, context.caller.user.id, context.params.id)),
  }),
  route({
    route: 'GET /shared/notification/all',
    access: 'user',
    summary: 'For each kind, how many shares and copies the caller has not seen',
    handle: ({ db, caller }) => unseenCounts(db, caller.user.id),
  }),
  route({
    route: 'PUT /shared/notification/:name',
    access: 'user',
    summary: 'Mark one kind’s shares and copies as seen',
    input: v.object({ seen: v.optional(v.literal(true)) }),
    handle: async ({ db, caller, params, pokes }) => {
      const { name } = validate(v.object({ name: entityName }), params);
      const affected = await markSeen(db, caller.user.id, name);
      if (affected) await pokes.send([caller.user.id], caller.signIn.id, 'account');
      return { success: true, affected };
    },
  }),
];
