import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { type Route, route } from '../../../http/route.ts';
import { sendEmail } from '../../../mail/email.ts';
import { readThread } from '../../assistant/thread.ts';
import { closeCheckout } from '../../billing/checkout.ts';
import { latestOrder, orderView } from '../../billing/orders.ts';
import { confirmPassword } from '../passwords.ts';
import { eraseAccount, erasedAmong } from './erase.ts';

const farewell = {
  subject: msg`Your account was deleted`,
  paragraphs: [msg`Your Masar account and all its data were deleted, as you asked.`],
};

export const routes: Route[] = [
  route({
    route: 'POST /auth/deleted',
    access: 'public',
    summary:
      'Which of these accounts were deleted. One that the server never knew is not among them',
    input: v.object({ userIds: v.pipe(v.array(v.string()), v.nonEmpty(), v.maxLength(200)) }),
    handle: async ({ db, input }) => ({ userIds: await erasedAmong(db, input.userIds) }),
  }),
  route({
    route: 'GET /user/me/records',
    access: 'user',
    summary: 'The caller’s details, ratings, orders, feedback and conversation with the assistant',
    handle: async ({ db, caller: { user } }) => {
      const orders = db.selectFrom('orders').selectAll().where('userId', '=', user.id);
      return {
        phone: user.phone,
        countryId: user.countryId,
        ratings: await db
          .selectFrom('ratings')
          .select(['entityName', 'entityId', 'rating', 'description'])
          .where('userId', '=', user.id)
          .execute(),
        orders: (await orders.execute()).map(orderView),
        feedback: await db
          .selectFrom('feedback')
          .select(['section', 'subSection', 'message'])
          .where('userId', '=', user.id)
          .execute(),
        assistant: (await readThread(db, user.id)).map(({ question, answer }) => ({
          question,
          answer,
        })),
      };
    },
  }),
  route({
    route: 'DELETE /user/me',
    access: 'user',
    summary: 'Delete the caller’s account with all its data and shares, given her password',
    input: v.object({ password: v.pipe(v.string(), v.nonEmpty()) }),
    handle: async (context) => {
      const { db, caller, input } = context;
      const { user } = caller;
      await confirmPassword(context, user, input.password);
      const order = await latestOrder(db, user.id);
      await eraseAccount(context, user);
      if (order?.status === 'pending') await closeCheckout(context, order);
      await sendEmail(context, user, farewell);
      return { success: true };
    },
  }),
];
