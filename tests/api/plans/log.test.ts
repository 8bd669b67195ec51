import { expect } from 'vitest';
import { change, tagsOf } from '#tests/support/rest-client.ts';
import { storedText } from '#tests/support/stored-documents.ts';
import { PASSWORD } from '#tests/support/test-server.ts';
import { emailsOf, entityOf, share, test } from '#tests/support/with-share.ts';

const MARCH = '?from=2027-03-01&to=2027-03-31';
const lines = ({ body }, fields) =>
  body.map((row) => [row.date.slice(8), ...fields.map((one) => row[one])].join(' ').trim());
const historyOf = async (client) =>
  lines(await client.get(`/history${MARCH}`), ['points', 'amount']);
const agendaOf = async (client, range = MARCH) =>
  lines(await client.get(`/agenda${range}`), ['state']);
const mark = (client, { action }, day, state = 'done') =>
  client.put(`${action}/day/2027-03-${day}`, { state });
const enter = (client, { action }, day, amount) =>
  client.post(`${action}/entry`, { date: `2027-03-${day}`, amount });
const tick = (client, { action }, day) =>
  client.put(action, { complete: true, completedOn: `2027-03-${day}` });
const fridays = { repeat: 'FREQ=WEEKLY;BYDAY=FR', startDate: '2027-03-01' };

test('a habit’s days are ticked, skipped and opened one by one, and a change leaves the past alone', async ({
  member,
  sample,
}) => {
  expect((await member.put(sample.action, fridays)).body).toMatchObject({
    ...fridays,
    unit: null,
    remindAt: null,
  });
  await mark(member, sample, '05');
  await mark(member, sample, '12', 'skipped');
  expect((await tick(member, sample, '19')).body.complete).toBe(false);
  await mark(member, sample, '26');
  await mark(member, sample, '26', 'open');
  expect(await agendaOf(member)).toEqual(['05 done', '12 skipped', '19 done', '26 open']);
  expect((await member.get('/history?from=2027-03-05&to=2027-03-05')).body).toEqual([
    {
      date: '2027-03-05',
      actionId: sample.ids.action,
      planId: sample.ids.plan,
      points: 1,
      amount: null,
    },
  ]);

  await member.put(sample.action, {
    repeat: 'FREQ=DAILY',
    repeatFrom: '2027-03-25',
    endDate: '2027-03-30',
  });
  await member.put(`${sample.action}/pause`, { paused: true, date: '2027-03-26' });
  await member.put(`${sample.action}/pause`, { paused: false, date: '2027-03-30' });
  expect(await agendaOf(member)).toEqual([
    '05 done',
    '12 skipped',
    '19 done',
    '25 open',
    '30 open',
  ]);
  await member.put(sample.action, { repeat: null, repeatFrom: '2027-03-20' });
  expect(await agendaOf(member)).toEqual(['05 done', '12 skipped', '19 done', '30 open']);
});

test('a quota is met in her own calendar week', async ({ member, sample }) => {
  await member.put(sample.action, { repeat: { times: 1, per: 'week' }, startDate: '2027-03-01' });
  await mark(member, sample, '06');
  const weekend = '?from=2027-03-05&to=2027-03-07';
  expect(await agendaOf(member, weekend)).toEqual(['06 done', '07 open']);
  await member.put('/preferences', { weekStart: 6 });
  expect(await agendaOf(member, weekend)).toEqual(['05 open', '06 done']);
});

test('amounts add up, can be edited, deleted and restored, and finish the action at its quantity', async ({
  member,
  sample,
}) => {
  await member.put(sample.action, { quantity: 3, unit: 'books', weight: 4, endDate: '2027-03-31' });
  const { status, body } = await enter(member, sample, '02', '١');
  expect([status, body]).toEqual([201, { id: expect.any(String), date: '2027-03-02', amount: 1 }]);
  await enter(member, sample, '02', 0.5);
  await enter(member, sample, '09', 1);
  expect([await historyOf(member), await agendaOf(member)]).toEqual([
    ['02 0 1.5', '09 0 1'],
    ['31 open'],
  ]);
  const entry = `/plan/aspect/goal/action/entry/${body.id}`;
  await member.put(entry, { amount: 1.5 });
  expect([await historyOf(member), await agendaOf(member)]).toEqual([
    ['02 0 2', '09 4 1'],
    ['31 done'],
  ]);
  await member.delete(entry);
  expect(await historyOf(member)).toEqual(['02 0 0.5', '09 0 1']);
  await member.post(`/document/${sample.ids.plan}/trash/${body.id}/restore`);

  await member.post(`${sample.plan}/reset`);
  expect([await historyOf(member), await agendaOf(member)]).toEqual([
    ['02 0 2', '09 4 1'],
    ['31 open'],
  ]);
});

test('bad input is refused by name', async ({ member, sample }) => {
  const replies = [
    await member.put(sample.action, { repeat: 'FREQ=DAILY;BYSETPOS=2' }),
    await member.put(sample.action, { remindAt: '25:00' }),
    await mark(member, sample, '32'),
    await mark(member, sample, '01', 'maybe'),
    await enter(member, sample, '01', 'many'),
    await enter(member, sample, '01', 0),
    await member.get('/agenda?from=2027-02-30&to=2027-03-01'),
    await member.get('/history?from=2027-03-02&to=2027-03-01'),
    await member.get('/agenda?from=2000-01-01&to=2027-03-01'),
  ];
  expect(replies.map(({ status, body }) => `${status} ${String(body.message)}`)).toEqual([
    '400 repeat has a part that is unknown, missing or out of place: BYSETPOS=2',
    '400 remindAt must be a time of day, written HH:mm.',
    '400 date must be a real date, written yyyy-MM-dd.',
    expect.stringMatching(/^400 state must be/),
    '400 amount must be a number, such as 12 or 2.5.',
    '400 amount must be more than 0.',
    '400 from must be a real date, written yyyy-MM-dd.',
    '400 The end date cannot be before the start date.',
    '400 The most days that can be asked for at once is 3660.',
  ]);
});

test('history outlives starting again and archiving, and a duplicate or a sent copy has none', async ({
  member,
  friend,
  sample,
}) => {
  await tick(member, sample, '02');
  const habit = {
    action: `/plan/aspect/goal/action/${(await member.post(`${sample.goal}/action`, { name: 'Call', ...fridays })).body.id}`,
  };
  await mark(member, habit, '05');
  await enter(member, habit, '06', 2);
  const history = ['02 1', '05 1', '06 0 2'];
  const copy = (await member.post(`/plan/duplicate/${sample.ids.plan}`)).body;
  expect(copy.aspects[0].goals[0].actions).toMatchObject([
    { complete: false, completedOn: null },
    { ...fridays, repeatFrom: '2027-03-10' },
  ]);
  await member.post('/shared/copies', { ...entityOf(sample), accessorEmails: emailsOf(friend) });
  const [offer] = (await friend.get('/shared/copies?entityName=salplan')).body;
  await friend.put(`/shared/copies/${offer.id}/approve`);
  expect([await historyOf(member), await historyOf(friend), await agendaOf(friend)]).toEqual([
    history,
    [],
    ['12 open', '19 open', '26 open'],
  ]);

  await member.delete(`/plan/${copy.id}`);
  await member.post(`${sample.plan}/reset`);
  await tick(member, sample, '09');
  await member.put(`${sample.plan}/archive`, { archived: true });
  expect([await historyOf(member), await agendaOf(member)]).toEqual([[...history, '09 1'], []]);
  await member.put(sample.action, { complete: false });
  expect(await historyOf(member)).toEqual(history);
});

test('a tick is its maker’s, also when two make it or its date is corrected', async ({
  member,
  friend,
  sample,
}) => {
  await share(member, entityOf(sample), friend);
  const both = async () => [await historyOf(member), await historyOf(friend)];
  await tick(friend, sample, '02');
  expect(await both()).toEqual([[], ['02 1']]);
  await member.put(sample.action, { completedOn: '2027-03-03' });
  expect(await both()).toEqual([[], ['03 1']]);
  await member.put(sample.action, { complete: false });
  expect(await both()).toEqual([[], []]);
  await tick(member, sample, '04');
  await tick(friend, sample, '05');
  await friend.post(`${sample.goal}/action`, {
    name: 'Done already',
    complete: true,
    completedOn: '2027-03-06',
  });
  expect(await both()).toEqual([['04 1'], ['05 1', '06 1']]);
});

test('each has her own days and amounts, and recipients learn nothing of each other', async ({
  server,
  member,
  friend,
  sample,
}) => {
  const third = await server.signUp();
  for (const recipient of [friend, third]) await share(member, entityOf(sample), recipient);
  await member.put(sample.action, fridays);
  const have = tagsOf((await third.sync()).body.documents);
  const { cursor } = (await third.post('/sync', { userId: third.id, cursor: null })).body;
  await mark(friend, sample, '05');
  await mark(member, sample, '05', 'skipped');
  const hers = (
    await friend.post(`${sample.action}/entry`, { date: '2027-03-06', amount: 2, by: 'owner' })
  ).body;
  expect([
    (await agendaOf(member))[0],
    (await agendaOf(friend))[0],
    (await agendaOf(third))[0],
  ]).toEqual(['05 skipped', '05 done', '05 open']);
  expect([await historyOf(member), await historyOf(friend)]).toEqual([[], ['05 1', '06 0 2']]);
  expect((await third.put(`/plan/aspect/goal/action/entry/${hers.id}`, { amount: 9 })).status).toBe(
    403,
  );

  const seen = [
    await third.sync([], have),
    await third.post('/sync', { userId: third.id, cursor }),
    await third.sync(),
    await third.get(sample.plan),
    await third.get('/shared?entityName=salplan'),
    await mark(third, sample, '12'),
    await third.sync([change('DELETE', sample.action)]),
  ].map(({ body }) => JSON.stringify(body));
  for (const text of seen)
    expect([text.includes('"other"') || text.includes('/other'), text.includes(friend.id)]).toEqual(
      [true, false],
    );

  await friend.call('DELETE', '/user/me', { password: PASSWORD });
  expect(await storedText(server.services.db)).not.toContain(friend.id);
});

test('a recipient cannot write in another’s name', async ({ member, friend, sample }) => {
  await share(member, entityOf(sample), friend);
  await mark(member, sample, '02');
  const days = { owner: { '2027-03': 'dodd' } };
  await friend.post(`${sample.goal}/action`, {
    name: 'Forged',
    days,
    entries: [{ date: '2027-03-01', amount: 1 }],
  });
  const [{ data }] = (await friend.sync()).body.documents;
  data.aspects[0].goals[0].actions[0].days = days;
  const document = `/document/${sample.ids.plan}`;
  expect((await friend.post(`${document}/merge`, { data })).status).toBe(200);
  expect(
    (
      await friend.post(`${document}/conflict/restore`, {
        partId: sample.ids.action,
        field: 'days',
        value: days,
      })
    ).status,
  ).toBe(404);
  expect((await friend.put(`${sample.plan}/archive`, { archived: true })).status).toBe(403);
  expect(await historyOf(member)).toEqual(['02 1']);
});

test('a plan at its size limit still takes ticks and amounts', async ({ member, sample }) => {
  const add = (length, note) =>
    member.post(`${sample.aspect}/goal`, {
      name: 'G',
      actions: Array.from({ length }, () => ({ name: 'a', note })),
    });
  await add(518, 'x'.repeat(20_000));
  for (const letters of [5000, 500, 0]) while ((await add(1, 'x'.repeat(letters))).status === 201);
  for (const day of ['01', '02', '03', '04', '05', '06']) {
    expect([
      (await mark(member, sample, day)).status,
      (await enter(member, sample, day, 1)).status,
    ]).toEqual([200, 201]);
  }
});

test('an action that is ticked and then made a habit keeps its tick as a done day', async ({
  member,
  sample,
}) => {
  await tick(member, sample, '05');
  expect((await member.put(sample.action, fridays)).body.complete).toBe(false);
  expect(await agendaOf(member)).toEqual(['05 done', '12 open', '19 open', '26 open']);
  expect(await historyOf(member)).toEqual(['05 1']);
});

test('a habit stays due when a merge or a chosen version takes its start date away', async ({
  member,
  sample,
}) => {
  const document = `/document/${sample.ids.plan}`;
  const allDue = ['05 open', '12 open', '19 open', '26 open'];
  await member.put(sample.action, { startDate: null });
  const [{ data }] = (await member.sync()).body.documents;
  await member.put(sample.action, fridays);
  expect((await member.post(`${document}/merge`, { data })).status).toBe(200);
  expect(await agendaOf(member)).toEqual(allDue);

  await member.put(sample.action, { startDate: '2027-03-01', repeatFrom: null });
  const noStart = { partId: sample.ids.action, field: 'startDate', value: null };
  expect((await member.post(`${document}/conflict/restore`, noStart)).status).toBe(200);
  expect(await agendaOf(member)).toEqual(allDue);
});
