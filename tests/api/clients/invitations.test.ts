import { expect } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { addSamplePlan } from '#tests/support/sample-plan.ts';
import { PASSWORD } from '#tests/support/test-server.ts';
import { accept, give, offersTo } from '#tests/support/with-programme.ts';
import { test as base } from '#tests/support/with-services.ts';
import { entityOf, sharedWith } from '#tests/support/with-share.ts';

const test = base.extend({ sample: async ({ member }, use) => use(await addSamplePlan(member)) });

const email = 'sara@example.test';
const invite = (sender, sample, emails = [email]) =>
  give(sender, sample, emails, { invite: true, startOn: '2027-04-01' });
const tokenIn = ({ text }) => /token=(\S+)/.exec(text)[1];

async function mailCount(server, mailbox) {
  await server.services.mailer.deliver();
  return mailbox.mails.length;
}

async function register(server, mailbox, beforeVerifying = async () => undefined) {
  await server.visitor.post('/auth/register', {
    name: 'Sara',
    email,
    phone: '+966501234567',
    countryId: 682,
    password: PASSWORD,
  });
  const token = tokenIn(await mailbox.next(email));
  await beforeVerifying();
  await server.setSubscriptionEnd(
    (await server.visitor.post('/auth/verify', { token })).body,
    9e12,
  );
  return server.logIn({ email });
}

test('without `invite` no stranger is mailed', async ({ server, mailbox, member, sample }) => {
  expect((await give(member, sample, [email])).status).toBe(404);
  expect(await mailCount(server, mailbox)).toBe(0);
});

test('the offer waits for her verification, as it was sent, and its mail has no typed text', async ({
  server,
  mailbox,
  member,
  sample,
}) => {
  await member.put(sample.action, { endDate: '2027-01-01' });
  expect(
    (await invite(member, sample, [email, 'a,b@example.test', member.user.email])).body,
  ).toEqual({
    validAccessorEmails: [],
    alreadySharedAccessorEmails: [],
    invalidAccessorEmails: ['a,b@example.test', member.user.email],
    invitedEmails: [email],
  });
  const mail = await mailbox.next(email);
  expect([mail.link, mail.text.includes(member.user.email)]).toEqual([
    'https://masar.test/register',
    true,
  ]);
  expect(`${mail.subject} ${mail.text} ${mail.html}`).not.toMatch(
    new RegExp(`Year|${member.user.name}`),
  );
  expect((await invite(member, sample)).body.alreadySharedAccessorEmails).toEqual([email]);

  // Someone else's answer must not take the content that waits for her.
  const friend = await server.signUp();
  await give(member, sample, [friend.user.email]);
  await accept(friend);
  await member.put(sample.plan, { name: 'Changed since' });
  const statuses = async () =>
    (await member.get('/shared/copies/sent')).body.map(({ status }) => status).sort();
  const sara = await register(server, mailbox, async () =>
    expect(await statuses()).toEqual(['APPROVED', 'INVITED']),
  );
  expect(await statuses()).toEqual(['APPROVED', 'NEEDS_APPROVAL']);
  expect((await member.get(`/plan/${await accept(sara)}`)).body).toMatchObject({
    name: 'Year',
    aspects: [{ goals: [{ actions: [{ endDate: '2027-04-01' }] }] }],
  });
});

test('an address refuses all invitations for good', async ({ server, mailbox, member, sample }) => {
  await invite(member, sample);
  const refuse = async (token) =>
    (await server.visitor.post('/shared/invitations/refuse', { token })).status;
  const token = tokenIn(await mailbox.next(email));
  expect([await refuse('wrong'), await refuse(token), await refuse(token)]).toEqual([
    400, 200, 200,
  ]);
  server.now += 400 * DAY_MS;
  const other = await server.signUp();
  expect((await invite(other, await addSamplePlan(other))).body).toMatchObject({
    invitedEmails: [],
    invalidAccessorEmails: [email],
  });
  expect(await mailCount(server, mailbox)).toBe(1);
  expect(await server.services.db.selectFrom('copyContents').selectAll().execute()).toEqual([]);
  expect(await offersTo(await register(server, mailbox))).toEqual([]);
});

test('only its sender withdraws an invitation, and an address gets one mail a day', async ({
  server,
  mailbox,
  member,
  sample,
  guest,
}) => {
  await invite(member, sample);
  const [{ id }] = (await sharedWith(member, entityOf(sample))).invitations;
  expect((await member.get('/shared/by-me')).body).toMatchObject([{ people: 1 }]);
  expect((await guest.delete(`/shared/invitations/${id}`)).status).toBe(404);
  await member.delete(`/shared/invitations/${id}`);
  expect((await member.get('/shared/copies/sent')).body).toEqual([]);
  await invite(member, sample);
  expect(await mailCount(server, mailbox)).toBe(1);
  server.now += DAY_MS;
  const other = await server.signUp();
  await invite(other, await addSamplePlan(other));
  expect(await mailCount(server, mailbox)).toBe(2);
});

test('a sender has 50 invitations a day, and a call over that sends and spends none', async ({
  member,
  sample,
  mailbox,
}) => {
  mailbox.refusing = '550 No such user';
  const statusOf = async (from, length) =>
    (
      await invite(
        member,
        sample,
        Array.from({ length }, (_, at) => `c${from + at}@example.test`),
      )
    ).status;
  expect([
    await statusOf(0, 51),
    await statusOf(0, 48),
    await statusOf(48, 3),
    await statusOf(48, 2),
    await statusOf(50, 1),
  ]).toEqual([429, 201, 429, 201, 429]);
  expect((await member.get('/shared/copies/sent')).body).toHaveLength(50);
});
