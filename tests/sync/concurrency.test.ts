import { expect } from 'vitest';
import { change } from '#tests/support/rest-client.ts';
import { addSamplePlan, namesOf } from '#tests/support/sample-plan.ts';
import { test } from '#tests/support/test-server.ts';

const times = (length, work) => Promise.all(Array.from({ length }, (_, n) => work(n)));

test('rule 4: forty writers at once to one plan lose nothing', async ({ member }) => {
  const { plan, goal } = await addSamplePlan(member);
  const write = (n) =>
    n % 2
      ? member.post(`${goal}/action`, { name: `a${n}` })
      : member.sync([change('POST', `${goal}/action`, { name: `a${n}` })]);
  await times(40, write);
  const { actions } = (await member.get(plan)).body.aspects[0].goals[0];
  expect(new Set(namesOf(actions)).size).toBe(41);
});

test('rule 5: one key sent ten times at once makes one thing', async ({ member }) => {
  const replies = await times(10, () =>
    member.post('/plan', { name: 'P' }, { 'idempotency-key': 'same' }),
  );
  expect(new Set(replies.map(({ status, body }) => `${status} ${body.id}`)).size).toBe(1);
  expect((await member.get('/plan')).body).toHaveLength(1);
});

test('rule 2: of six users who claim one id at once, one gets it', async ({ server }) => {
  const users = await times(6, () => server.signUp());
  const id = crypto.randomUUID();
  const replies = await times(6, (n) => users[n].post('/plan', { id, name: `P${n}` }));
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409, 409]);
});

test('of six plain calls at once for one playlist name, one gets it', async ({ member }) => {
  const replies = await times(6, () => member.post('/playlist', { name: 'Night' }));
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409, 409]);
});
