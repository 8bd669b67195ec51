import { expect, onTestFinished } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { sendEndNotices } from '#server/features/billing/end-notices.ts';
import { PASSWORD } from '#tests/support/test-server.ts';
import { translator } from '#tests/support/translator.ts';
import { test } from '#tests/support/with-services.ts';

const me = async (user) => (await user.get('/user/me')).body;
const startTrial = (user) => user.post('/subscription/trial');

/** The subjects of the mails that have come for her, once all that is due has gone out. */
async function subjectsFor(server, mailbox, { email }) {
  await sendEndNotices(server.services);
  await server.services.mailer.deliver();
  return mailbox.mails
    .filter(({ recipients }) => recipients.includes(email))
    .map(({ subject }) => subject);
}

test('there is no trial until the operator sets one, and then one for each address', async ({
  server,
  guest,
  member,
  admin,
}) => {
  expect([(await me(guest)).trialOffered, (await startTrial(guest)).status]).toEqual([null, 409]);
  await admin.put('/admin/settings', { trialDays: 14 });
  await admin.put('/admin/settings', { shopUrl: 'https://shop.test/' });
  expect([(await me(guest)).trialOffered, (await startTrial(member)).status]).toEqual([14, 409]);
  const tries = await Promise.all([1, 2, 3].map(() => startTrial(guest)));
  expect(tries.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect(await me(guest)).toMatchObject({
    subscriptionStatus: 'approved',
    subscription: { endDate: '2027-03-24T12:00:00.000Z', isTrial: true },
    trialOffered: null,
  });

  await guest.call('DELETE', '/user/me', { password: PASSWORD });
  const again = await server.signUp({ email: guest.user.email, subscriptionEndsAt: null });
  expect([(await me(again)).trialOffered, (await startTrial(again)).status]).toEqual([null, 409]);
});

test('when a trial ends her work is kept, and her devices can still fetch it', async ({
  server,
  guest,
  admin,
}) => {
  await admin.put('/admin/settings', { trialDays: 7 });
  await startTrial(guest);
  await guest.post('/plan', { name: 'Tried' });
  server.now += 7 * DAY_MS;
  const later = await server.logIn(guest.user);
  expect([(await me(later)).subscriptionStatus, (await later.get('/plan')).status]).toEqual([
    'expired',
    403,
  ]);
  expect(JSON.stringify((await later.sync()).body.documents)).toContain('Tried');
  expect((await startTrial(later)).status).toBe(409);
});

test('she is mailed 10 days and 1 day before each end, in her language, once across restarts', async ({
  server,
  mailbox,
}) => {
  const end = Date.parse('2027-04-01T12:00:00Z');
  const user = await server.addUser({ subscriptionEndsAt: end, locale: 'ar' });
  const admin = await server.addUser({ subscriptionEndsAt: end, role: 'admin' });
  const counts = [];
  for (const left of [10 * DAY_MS + 1, 10 * DAY_MS, 5 * DAY_MS, DAY_MS + 1, DAY_MS, 1, 0]) {
    server.now = end - left;
    await server.restart();
    counts.push((await subjectsFor(server, mailbox, user)).length);
  }
  expect(counts).toEqual([0, 1, 1, 1, 2, 2, 2]);
  expect(mailbox.mails[0].text).toContain('01-04-2027');
  expect(mailbox.mails[0].link).toBe('https://masar.test/subscription?renew=true');

  await server.setSubscriptionEnd(user, end + 366 * DAY_MS);
  server.now = end + 360 * DAY_MS;
  const subjects = ['Your subscription ends soon', 'Your subscription ends within a day'];
  expect(await subjectsFor(server, mailbox, user)).toEqual(
    [...subjects, subjects[0]].map((each) => translator('ar')(each)),
  );
  expect(await subjectsFor(server, mailbox, admin)).toEqual([]);
});

test('two servers that look at once send one notice each, and one receipt for a payment', async ({
  server,
  stripe,
  mailbox,
  guest,
}) => {
  const other = await server.another();
  onTestFinished(other.services.close);
  // Two connections to SQLite in one process would wait for each other on its one thread.
  const both = [server.services, server.env.DATABASE_URL ? other.services : server.services];
  const users = [];
  // So late that only the last notice is sent.
  while (users.length < 5)
    users.push(await server.addUser({ subscriptionEndsAt: server.now + 1000, locale: 'en' }));
  await guest.post('/subscription/order', { quotationId: '1', paymentMethod: 'card' });
  const paid = stripe.pay(stripe.sessions[0]);
  await Promise.all([
    ...both.map((services) => sendEndNotices(services)),
    stripe.report(paid),
    stripe.report(paid),
    guest.post('/subscription/order/confirm'),
  ]);
  await Promise.all(both.map(({ mailer }) => mailer.deliver()));
  expect(mailbox.mails.map(({ recipients, subject }) => `${recipients} ${subject}`).sort()).toEqual(
    [
      ...users.map(({ email }) => `${email} Your subscription ends within a day`),
      `${guest.user.email} Your subscription is active`,
    ].sort(),
  );
});

test('a payment whose receipt cannot be queued is counted, with its receipt, at the next report', async ({
  server,
  stripe,
  mailbox,
  guest,
}) => {
  await guest.post('/subscription/order', { quotationId: '1', paymentMethod: 'card' });
  const { schema } = server.services.db;
  await schema.alterTable('mails').renameTo('away').execute();
  expect((await stripe.report(stripe.pay(stripe.sessions[0]))).status).toBe(500);
  await schema.alterTable('away').renameTo('mails').execute();
  await stripe.report(stripe.sessions[0]);
  expect(await subjectsFor(server, mailbox, guest.user)).toEqual(['Your subscription is active']);
  expect((await me(guest)).subscription.endDate).toBe('2028-03-10T12:00:00.000Z');
});

test('a short trial is told only of its last day, and someone who has ordered is not asked to again', async ({
  server,
  mailbox,
  guest,
  admin,
}) => {
  await admin.put('/admin/settings', { trialDays: 7 });
  await startTrial(guest);
  await guest.post('/subscription/order', { quotationId: '1', paymentMethod: 'purchase' });
  expect(await subjectsFor(server, mailbox, guest.user)).toEqual([]);
  server.now += 6 * DAY_MS;
  expect(await subjectsFor(server, mailbox, guest.user)).toEqual([
    'Your free trial ends within a day',
  ]);
  expect(mailbox.mails.at(-1).text).toContain('Your order is still pending');
});
