import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { AppError } from '#domain/app-error.ts';
import { requiredDate, requiredText } from '#domain/fields.ts';
import { type CopyEntry, entityName } from '#domain/sharing/share.ts';
import { kindSharedAs } from '#domain/sharing/shared-kinds.ts';
import { announceAccess } from '../../documents/pokes.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { type Route, route } from '../../http/route.ts';
import type { Services } from '../../services.ts';
import { linkClient } from '../clients/link.ts';
import { acceptCopy, type Answered, rejectCopy, sendCopies } from './copies.ts';
import { copyEntryOf, partiesOf, waitingCopyEntries } from './entries.ts';
import { copiesInput, inviting, sharing } from './inputs.ts';
import { mailInvitations } from './invitation-mail.ts';
import {
  claimInvitations,
  refuseInvitations,
  sortStrangers,
  withdrawInvitation,
} from './invitations.ts';
import { offersSentBy } from './offers.ts';

async function announce(services: Services, { row, head }: Answered): Promise<CopyEntry> {
  await announceAccess(services, [row.userId, head.ownerId]);
  return copyEntryOf(row, head, await partiesOf(services.db, row, head));
}

/** No wait would let a call with more than a day's allowance through. */
function checkInvitedCount(count: number): void {
  const limit = inviting.perAccount;
  if (count <= limit) return;
  throw new AppError(429, 'tooManyInvitations', msg`The most invitations in one day is ${limit}.`);
}

export const routes: Route[] = [
  route({
    route: 'POST /shared/copies',
    access: 'subscriber',
    summary: 'Send each of these addresses a copy of a plan as it is now',
    input: copiesInput,
    status: 201,
    handle: async (context) => {
      const { user } = context.caller;
      await spendTry(context, sharing, user.id);
      const { input, db } = context;
      const { fresh } = await sortStrangers(
        db,
        input.entityId,
        input.invite ? input.accessorEmails : [],
      );
      checkInvitedCount(fresh.length);
      const giveBack =
        fresh.length > 0 && (await spendTry(context, inviting, user.id, fresh.length));
      const { result, userIds } = await sendCopies(context, user.id, input).catch(
        async (error: unknown) => {
          if (giveBack) await giveBack();
          throw error;
        },
      );
      // One of them may have registered just now.
      await claimInvitations(context, result.invitedEmails ?? []);
      await mailInvitations(context, user.email, result.invitedEmails ?? []);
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
    route: 'GET /shared/copies/sent',
    access: 'subscriber',
    summary: 'The copies and invitations that the caller has sent, newest first',
    handle: ({ db, caller }) => offersSentBy(db, caller.user.id),
  }),
  route({
    route: 'PUT /shared/copies/:id/approve',
    access: 'subscriber',
    summary: 'Take a copy into the caller’s own list, as the document `acceptedAs`',
    input: v.object({ follow: v.optional(v.boolean()), today: v.optional(requiredDate) }),
    handle: async (context) => {
      const accepted = await acceptCopy(context, context.params.id, context.input);
      await linkClient(context, accepted.head.ownerId, context.caller.user);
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
  route({
    route: 'DELETE /shared/invitations/:id',
    access: 'user',
    summary: 'Withdraw an invitation, as its sender',
    handle: async (context) => {
      await withdrawInvitation(context, context.caller.user.id, context.params.id);
      return { success: true, affected: 1 };
    },
  }),
  route({
    route: 'POST /shared/invitations/refuse',
    access: 'public',
    summary: 'Refuse all invitations to an address for good, by the token in one of its mails',
    input: v.object({ token: requiredText() }),
    handle: async (context) => {
      await refuseInvitations(context, context.input.token);
      return { success: true };
    },
  }),
];
