import { expect } from '@playwright/test';
import { largePlan } from '#tests/support/large-plan.ts';
import { test } from '#tests/support/with-process.ts';
import { crowd } from './crowd.ts';
import { record } from './figures.ts';
import { peakMb } from './meters.ts';
import { times } from './times.ts';

const TABLE = 'The heaviest requests, on SQLite with a heap of 512 MB';

const part = (fields?) => ({ id: crypto.randomUUID(), name: 'a', ...fields });
const planOf = (actions) => ({ name: 'P', aspects: [part({ goals: [part({ actions })] })] });
const syncOf = (user, fields) => ['/sync', { userId: user.id, ...fields }];

function largestPlan() {
  const plan = largePlan(20, 10, 100);
  for (const action of plan.aspects.flatMap(({ goals }) => goals).flatMap(({ actions }) => actions))
    action.note = 'n'.repeat(280);
  return plan;
}

async function largestMerge(user) {
  const { id } = (await user.post('/plan', { name: 'P' })).body;
  const actions = times(100_000, () => part());
  const trashed = actions.slice(20_000).map((action) => action.id);
  return [`/document/${id}/merge`, { data: planOf(actions), trashed }];
}

/** For each: its status, and a function that gives its path and body. */
const requests = {
  'A plan of 20,000 actions and 10 MB (baseline)': [201, () => ['/plan', largestPlan()]],
  'A merge of 20,000 actions and 80,000 in the trash': [200, largestMerge],
  'A plan of 149,000 aspects': [
    201,
    () => ['/plan', { name: 'P', aspects: times(149_000, () => part()) }],
  ],
  'A plan of 900,000 actions': [413, () => ['/plan', planOf(times(900_000, () => ({})))]],
  'A plan of 500,000 actions': [
    422,
    () => ['/plan', planOf(times(500_000, () => ({ name: 'a' })))],
  ],
  'A login of 6 million brackets': [413, () => ['/auth/login', '['.repeat(6_000_000)]],
  'A sync of 27 million brackets': [400, () => ['/sync', '['.repeat(27_000_000)]],
  'A sync that claims 600,000 documents': [
    400,
    (user) =>
      syncOf(user, {
        have: Object.fromEntries(times(600_000, () => [crypto.randomUUID(), 'x.s'])),
      }),
  ],
  'A sync of 590,000 changes': [
    400,
    (user) => syncOf(user, { changes: times(590_000, () => ({})) }),
  ],
};

test.use({ settings: { NODE_OPTIONS: '--max-old-space-size=512' } });

for (const [title, [status, make]] of Object.entries(requests)) {
  test(title, async ({ server }) => {
    const [user] = await crowd(server, 1);
    const [path, body] = await make(user);
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const start = performance.now();
    const reply = await user.post(path, text);
    record(TABLE, 'Time, ms', performance.now() - start);
    record(TABLE, 'Peak resident memory, MB', peakMb(server));
    expect(reply.status, reply.body.message?.slice(0, 200).toString()).toBe(status);
  });
}
