import * as v from 'valibot';
import { type CopyEntry, entityName } from '#domain/sharing/share.ts';
import { kindSharedAs } from '#domain/sharing/shared-kinds.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { type Route, route } from '../../http/route.ts';
import type { Services } from '../../services.ts';
import { acceptCopy, type Answered, rejectCopy, sendCopies } from './copies.ts';
import { copyEntryOf, partiesOf, waitingCopyEntries } from './entries.ts';
import { recipientsInput, sharing } from './inputs.ts';
import { tell } from './notifications.ts';

async function announce(services: Services, { row, head }: Answered): Promise<CopyEntry> {
  await tell(services, [row.userId, head.ownerId]);
  return copyEntryOf(row, head, await partiesOf(services.db, row, head));
}

export const routes: Route[] = [
  route({
    route: 'POST /shared/copies',
    access: 'subscriber',
    summary: 'Send each of these addresses a copy of a plan as it is now',
    input: recipientsInput,
    status: 201,
    handle: async (context) => {
      const { user } = context.caller;
      await spendTry(context, sharing, user.id);
      const { result, userIds } = await sendCopies(context, user.id, context.input);
      await context.pokes.send([...userIds, user.id], undefined, 'account');
      return result;
    },
  }),
  route({
    route: 'GET /shared/copies',
    access: 'subscriber',
    summary: 'The copies of one kind that wait for the caller’s answer, newest first',
    input: v.object({ entityName }),
    handle: ({ db, caller, input }) =>
      waitingCopyEntries(db, caller, kindSharedAs(input.entityName)),
  }),
  route({
    route: 'PUT /shared/copies/:id/approve',
    access: 'subscriber',
    summary: 'Take a copy into the caller’s own list, as the document `acceptedAs`',
    handle: async (context) => {
      const accepted = await acceptCopy(context, context.params.id);
      return { ...(await announce(context, accepted)), acceptedAs: accepted.row.acceptedAs };
    },
  }),
  route({
    route: 'PUT /shared/copies/:id/reject',
    access: 'user',
    summary: 'Decline a copy as its recipient, or withdraw it as its sender',
    handle: async (context) =>
      announce(context, await rejectCopy(context.db, context.caller.user.id, context.params.id)),
  }),
];
