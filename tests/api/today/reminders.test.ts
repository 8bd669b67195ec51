import { expect } from 'vitest';
import { isPushService } from '#server/adapters/push.ts';
import { sendReminders } from '#server/features/today/reminders/send.ts';
import { startPushStandIn } from '#tests/support/push-stand-in.ts';
import { restClient } from '#tests/support/rest-client.ts';
import { entityOf, share, test as base } from '#tests/support/with-share.ts';

const MINUTE = 60_000;

const test = base.extend({
  push: async ({ server }, use) => {
    const push = await startPushStandIn();
    server.services.config.MASAR_PUSH_HOSTS = `push.example, ${push.host}`;
    await use(push);
    push.stop();
  },
});

function remind(client, { subscription }, time, timeZone, headers?) {
  return client.put('/reminder', { subscription, time, timeZone }, headers);
}

/** Moves the clock to `until`, with two instances at work, and gives the times of the pushes. */
async function pushTimes(server, push, until, step = 30 * MINUTE) {
  const times = [];
  while (server.now < Date.parse(until)) {
    server.now += step;
    const before = push.received.length;
    await Promise.all([sendReminders(server.services), sendReminders(server.services)]);
    const time = new Date(server.now).toISOString().slice(5, 16);
    times.push(...push.received.slice(before).map(() => time));
  }
  return times;
}

test('one push a day comes at her hour, across a daylight-saving change', async ({
  server,
  push,
}) => {
  server.now = Date.parse('2027-03-26T12:00Z');
  const { body } = await remind(await server.signUp(), push, '08:00', 'Europe/Berlin');
  expect(await pushTimes(server, push, '2027-03-29T12:00Z')).toEqual([
    '03-27T07:00',
    '03-28T06:00',
    '03-29T06:00',
  ]);
  expect(push.received[0]).toMatchObject({
    title: 'Nothing is due today',
    senderKey: body.publicKey,
  });
});

test('a push wakes a sleeping phone, and is dropped three hours after her hour', async ({
  server,
  push,
}) => {
  server.now = Date.parse('2027-03-01T07:00Z');
  await remind(await server.signUp(), push, '08:00', 'UTC');
  server.now = Date.parse('2027-03-01T09:00Z');
  await sendReminders(server.services);
  expect(push.received).toMatchObject([{ urgency: 'high', ttl: '7200' }]);
});

test('it names what is due on her date, in shared plans too, and not in hidden ones', async ({
  server,
  member,
  friend,
  sample,
  push,
}) => {
  const plan = async (...actions) =>
    (
      await friend.post('/plan', {
        name: 'P',
        aspects: [{ name: 'A', goals: [{ name: 'G', actions }] }],
      })
    ).body;
  await plan(
    { name: 'ق'.repeat(500), endDate: '2027-03-11', weight: 1 },
    { name: 'Done', endDate: '2027-03-11', complete: true },
    { name: 'Later', endDate: '2027-03-12' },
  );
  const hidden = await plan({ name: 'Hidden', endDate: '2027-03-11' });
  await friend.put('/preferences/hidden-plans', { planId: hidden.id, hidden: true });
  await member.put(sample.action, { endDate: '2027-03-01', weight: 9 });
  await share(member, entityOf(sample), friend, 'read');
  // It is still the 10th in UTC.
  await remind(friend, push, '07:00', 'Pacific/Kiritimati', { localization: 'ar' });
  expect(await pushTimes(server, push, '2027-03-10T18:00Z')).toEqual(['03-10T17:00']);
  expect(push.received).toMatchObject([
    {
      title: 'مهمتان مستحقتان اليوم',
      body: `Buy shoes\n${'ق'.repeat(80)}…`,
      count: 2,
      locale: 'ar',
    },
  ]);
});

test('a flight west brings no second push that day', async ({ server, member, push }) => {
  await remind(member, push, '15:10', 'Asia/Riyadh');
  expect(await pushTimes(server, push, '2027-03-10T12:10Z', 10 * MINUTE)).toEqual(['03-10T12:10']);
  await remind(member, push, '15:10', 'America/New_York');
  expect(await pushTimes(server, push, '2027-03-11T22:00Z')).toEqual(['03-11T20:10']);
});

test('a failure is tried again, a late one waits for tomorrow, and an ended one is forgotten', async ({
  server,
  member,
  push,
}) => {
  await remind(member, push, '12:10', 'UTC');
  push.status = 500;
  expect(await pushTimes(server, push, '2027-03-10T12:20Z', 10 * MINUTE)).toEqual([]);
  push.status = 201;
  expect(await pushTimes(server, push, '2027-03-10T13:00Z', 10 * MINUTE)).toEqual(['03-10T12:30']);
  server.now = Date.parse('2027-03-11T20:00Z');
  expect(await pushTimes(server, push, '2027-03-12T13:00Z')).toEqual(['03-12T12:30']);
  push.status = 410;
  await pushTimes(server, push, '2027-03-13T13:00Z');
  expect(await server.services.db.selectFrom('reminders').selectAll().execute()).toEqual([]);
});

test('what she saves while a push is on its way stands, and brings no second push', async ({
  server,
  member,
  push,
}) => {
  await remind(member, push, '12:10', 'UTC');
  push.whileSending.push(async () => {
    await remind(member, push, '12:10', 'UTC', { localization: 'ar' });
    await sendReminders(server.services);
    await remind(member, push, '09:00', 'UTC');
  });
  expect(await pushTimes(server, push, '2027-03-10T12:10Z', 10 * MINUTE)).toEqual(['03-10T12:10']);
  expect(await pushTimes(server, push, '2027-03-11T13:00Z')).toEqual(['03-11T09:10']);
});

test('the end of an old subscription spares the one that has just replaced it', async ({
  server,
  member,
  push,
}) => {
  await remind(member, push, '12:10', 'UTC');
  const endpoint = `${push.subscription.endpoint}0`;
  const subscription = { ...push.subscription, endpoint };
  push.status = 410;
  push.whileSending.push(() => remind(member, { subscription }, '12:10', 'UTC'));
  await pushTimes(server, push, '2027-03-10T12:10Z', 10 * MINUTE);
  expect((await member.get('/reminder')).body.reminder).toMatchObject({ endpoint });
});

test('none goes out after she stops it, logs out, or lets her subscription end', async ({
  server,
  push,
}) => {
  const users = [];
  while (users.length < 4) users.push(await server.signUp());
  for (const user of users) await remind(user, push, '12:10', 'UTC');
  const [stopped, loggedOut, expired] = users;
  expect((await stopped.delete('/reminder')).body.reminder).toBeNull();
  await restClient(server.fetch, loggedOut.refreshToken).post('/auth/logout');
  await server.setSubscriptionEnd(expired, server.now);
  expect(await pushTimes(server, push, '2027-03-10T13:00Z')).toEqual(['03-10T12:30']);
});

test('a bad time, zone, key or host is refused by name', async ({ member, push }) => {
  const { subscription } = push;
  const refusal = async (fields) => {
    const { status, body } = await member.put('/reminder', {
      subscription,
      time: '08:00',
      timeZone: 'UTC',
      ...fields,
    });
    return `${status} ${body.message}`;
  };
  expect(await refusal({ time: '24:00' })).toMatch(/^400 time /);
  expect(await refusal({ timeZone: 'Mars/Olympus' })).toMatch(/^400 timeZone /);
  const keys = { ...subscription.keys, p256dh: 'A'.repeat(87) };
  expect(await refusal({ subscription: { ...subscription, keys } })).toMatch(/^400 .*key/);
  const endpoint = 'https://other.example/push';
  expect(await refusal({ subscription: { ...subscription, endpoint } })).toMatch(
    /^400 .*other\.example/,
  );
});

test.for([
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=a', true],
  ['https://web.push.apple.com/a', true],
  ['https://push.example/a', true],
  ['http://push.example/a', false],
  ['https://fcm.googleapis.com:8443/a', false],
  ['https://fcm.googleapis.com.other.example/a', false],
  ['https://name@fcm.googleapis.com/a', false],
])('whether %s is a push service', ([endpoint, expected]) => {
  expect(isPushService({ MASAR_PUSH_HOSTS: 'push.example' }, endpoint)).toBe(expected);
});

test('an action reminds at its own time on its days, and not once it is done', async ({
  server,
  member,
  sample,
  push,
}) => {
  await remind(member, push, null, 'Asia/Riyadh');
  expect(await pushTimes(server, push, '2027-03-10T12:10Z', 10 * MINUTE)).toEqual([]);
  // At 15:10 there, so today's 15:00 has passed.
  await member.put(sample.action, { repeat: 'FREQ=WEEKLY;BYDAY=WE,TH,FR,SA', remindAt: '15:00' });
  await member.post(`${sample.goal}/action`, {
    name: 'Passport',
    endDate: '2027-03-10',
    remindAt: '17:30',
  });
  await member.put(`${sample.action}/day/2027-03-12`, { state: 'done' });
  expect(await pushTimes(server, push, '2027-03-15T00:00Z', 10 * MINUTE)).toEqual([
    '03-10T14:30',
    '03-11T12:00',
    '03-13T12:00',
  ]);
  expect(push.received.slice(0, 2)).toMatchObject([
    { title: 'It is time', body: 'Passport', ttl: '3600' },
    { body: 'Buy shoes', tag: sample.ids.action, count: 2 },
  ]);
});
