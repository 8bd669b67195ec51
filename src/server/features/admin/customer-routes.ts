import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { customerFilter } from '#domain/admin/customer.ts';
import { notFound, AppError } from '#domain/app-error.ts';
import { endOfDay, lastDayOf } from '#domain/billing/term.ts';
import { isCalendarDate } from '#domain/calendar-date.ts';
import { pageNumber } from '#domain/fields.ts';
import { reserveLink } from '../../auth/link-tokens.ts';
import { withUserLock } from '../../db/user-lock.ts';
import { announceAccess } from '../../documents/pokes.ts';
import { type AdminCall, inOneStep, record } from '../../http/admin-log.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { type Route, route } from '../../http/route.ts';
import { type Email, sendEmail } from '../../mail/email.ts';
import { tokenBlank } from '../../mail/secrets.ts';
import { extendSubscription } from '../billing/subscription-end.ts';
import { customerDetailsOf, findCustomer, searchCustomers } from './customers.ts';

const links = { name: 'autologin', minutes: 60, perAccount: 5, perAddress: 200 };

function autologinEmail(secretId: string): Email {
  return {
    subject: msg`Your link to log in`,
    paragraphs: [msg`Our support team sent you this link. It opens your account with no password.`],
    button: { label: msg`Open Masar`, path: `/autologin?token=${tokenBlank(secretId)}` },
    secretId,
    footnote: msg`The link works once, within an hour. Do not pass it on.`,
  };
}

async function signOut(call: AdminCall, customerId: string, deviceId?: string): Promise<void> {
  await findCustomer(call.db, customerId);
  await inOneStep(call, async (step) => {
    const ended = await step.db
      .deleteFrom('signIns')
      .where((where) => where.and({ userId: customerId, ...(deviceId && { id: deviceId }) }))
      .returning('deviceName')
      .execute();
    if (deviceId && !ended.length) throw notFound();
    const text = ended.map(({ deviceName }) => deviceName).join(', ');
    if (ended.length) await record(step, 'customer.signOut', { customerId, text });
  });
  await announceAccess(call, [customerId]);
}

export const routes: Route[] = [
  route({
    route: 'GET /admin/customers',
    access: 'admin',
    summary: 'A page of accounts, newest first, whose name, address or phone holds the search',
    input: v.object({ ...customerFilter.entries, page: pageNumber }),
    handle: (call) => searchCustomers(call, call.input),
  }),
  route({
    route: 'GET /admin/customers/:id',
    access: 'admin',
    summary: 'An account, with its devices and orders',
    handle: (call) => customerDetailsOf(call, call.params.id),
  }),
  route({
    route: 'PUT /admin/customers/:id/subscription',
    access: 'admin',
    summary: 'Give or extend a subscription, to the end of lastDay in UTC. It never shortens one',
    input: v.object({ lastDay: v.pipe(v.string(), v.check(isCalendarDate, 'date')) }),
    handle: async (call) => {
      const { id: customerId } = await findCustomer(call.db, call.params.id);
      const date = call.input.lastDay;
      const end = endOfDay(date);
      if (end <= call.now()) throw new AppError(400, 'pastDate', msg`That day has passed.`);
      await withUserLock(call.db, customerId, async (db) => {
        const step = { ...call, db };
        const customer = await findCustomer(db, customerId);
        if ((customer.subscriptionEndsAt ?? 0) > end) {
          throw new AppError(409, 'runsLonger', msg`The subscription already runs past that day.`);
        }
        await extendSubscription(db, customer, { end, now: call.now(), by: 'admin' });
        await record(step, 'customer.extend', { customerId, date });
      });
      await announceAccess(call, [customerId]);
      return customerDetailsOf(call, customerId);
    },
  }),
  route({
    route: 'DELETE /admin/customers/:id/subscription',
    access: 'admin',
    summary: 'End a subscription now',
    handle: async (call) => {
      const { id: customerId, subscriptionEndsAt } = await findCustomer(call.db, call.params.id);
      if (subscriptionEndsAt && subscriptionEndsAt > call.now()) {
        await inOneStep(call, async (step) => {
          const ended = { subscriptionEndsAt: call.now() };
          await step.db.updateTable('users').set(ended).where('id', '=', customerId).execute();
          await record(step, 'customer.end', { customerId, date: lastDayOf(subscriptionEndsAt) });
        });
        await announceAccess(call, [customerId]);
      }
      return customerDetailsOf(call, customerId);
    },
  }),
  ...(['', '/:deviceId'] as const).map((tail) =>
    route({
      route: `DELETE /admin/customers/:id/devices${tail}`,
      access: 'admin',
      summary: tail ? 'Sign one of an account’s devices out' : 'Sign all its devices out',
      handle: async (call) => {
        await signOut(call, call.params.id, call.c.req.param('deviceId'));
        return customerDetailsOf(call, call.params.id);
      },
    }),
  ),
  route({
    route: 'POST /admin/customers/:id/autologin',
    access: 'admin',
    summary: 'Mail the customer a link that signs her in. The Admin never sees it',
    handle: async (call) => {
      const customer = await findCustomer(call.db, call.params.id);
      await spendTry(call, links, customer.id);
      const secretId = await reserveLink(call, customer.id, 'autologin');
      await record(call, 'customer.link', { customerId: customer.id });
      await sendEmail(call, customer, autologinEmail(secretId));
      return customerDetailsOf(call, customer.id);
    },
  }),
];
