import * as v from 'valibot';
import { expect, test } from 'vitest';
import { applyCommand } from '../documents/apply.ts';
import { parseCall, targetOf, toCall } from '../documents/call.ts';
import { planContent } from '../plans/plan.ts';
import { canJoin, joining, saving, splitting } from './regroup.ts';
import { matching, ordered } from './roster-order.ts';
import { findClient, rosterOf } from './roster.ts';
import { standingOf } from './standing.ts';

const newId = () => crypto.randomUUID();
let clock = 0;
const doc = (kind, data, more = {}) => ({
  ...{ id: newId(), kind, ownerId: 'me', data, conflicts: [], trash: [], deletedAt: null },
  ...{ createdAt: (clock += 1), updatedAt: Date.parse('2027-03-13T12:00Z'), ...more },
});
const session = (name, date, more = {}) => doc('session', { name, date, ...more });
const record = (name, more = {}) =>
  doc('client', { name, email: null, note: null, accountId: null, ...more });
const person = (name) => ({ id: newId(), name, email: `${name}@example.test` });
function programme(owner, actions = [], { archived = false, ...more } = {}) {
  const part = (fields) => ({ id: newId(), name: 'A', ...fields });
  const aspects = [part({ goals: [part({ actions: actions.map(part) })] })];
  const data = v.parse(planContent, { name: 'Sleep', aspects, archived });
  return doc('plan', data, { ownerId: owner.id, access: { followed: true, owner }, ...more });
}
const shape = (docs) =>
  rosterOf(docs).map(({ name, sessions }) =>
    [name, ...sessions.map(({ data }) => data.date)].join(' '),
  );

function after(docs, { steps }) {
  const all = new Map(docs.map((one) => [one.id, one]));
  for (const { command, args } of steps) {
    const call = parseCall(toCall(command, args));
    const id = targetOf(call, 'me');
    all.set(id, applyCommand(all.get(id), call, { userId: 'me', now: (clock += 1) }, 'owner').doc);
  }
  return [...all.values()];
}

test('sessions with no record are grouped by name, however it was spelled', () => {
  const docs = [
    session('أسماء  علي', '2'),
    session('Omar', '5'),
    session('اسماء على', '1'),
    session('أسماء', '3'),
  ];
  expect(shape(docs)).toEqual(['أسماء  علي 1 2', 'أسماء 3', 'Omar 5']);
});

test('a new client gets no namesake’s past, and a session by name alone goes to nobody in doubt', () => {
  const docs = [
    session('Sara', '1'),
    record('Sara'),
    session('sara', '2'),
    record('Sara'),
    session('Sara', '3'),
  ];
  expect(shape(docs)).toEqual(['Sara 2', 'Sara', 'Sara 1 3']);
});

test('two namesakes stay apart when their records are deleted', () => {
  const docs = [
    session('Sara', '1', { clientId: newId() }),
    session('Sara', '2', { clientId: newId() }),
  ];
  expect(shape(docs)).toEqual(['Sara 1', 'Sara 2']);
});

test('a client keeps her address in the app, and her sessions, when she gets a record', () => {
  const docs = [session('Sara', '1'), session('Sara', '2')];
  const [before] = rosterOf(docs);
  const saved = findClient(rosterOf(after(docs, saving(before, newId))), before.id);
  expect(saved.sessions.map(({ data }) => data.clientId)).toEqual([
    saved.record.id,
    saved.record.id,
  ]);
});

test('sessions are split off under the same name, and joined again with both notes and addresses', () => {
  const sara = record('Sara', { note: 'Mornings', email: 'a@example.test' });
  const docs = [sara, session('Sara', '1'), session('Sara', '2'), session('Sara', '3')];
  const split = after(docs, splitting(rosterOf(docs)[0], [docs[2]], 'Sara', newId));
  expect(shape(split)).toEqual(['Sara 1 3', 'Sara 2']);

  const other = rosterOf(split)[1].record;
  const noted = [
    ...split.filter((one) => one !== other),
    { ...other, data: { ...other.data, note: 'Evenings', email: 'b@example.test' } },
  ];
  const joined = after(noted, joining(...rosterOf(noted), newId));
  expect(shape(joined)).toEqual(['Sara 1 2 3']);
  expect(rosterOf(joined)[0].record).toMatchObject({
    data: { email: 'a@example.test', note: 'Mornings\n\nEvenings\n\nb@example.test' },
    conflicts: [],
  });
});

test('a followed plan goes to the record of its account, then of its address, or else stands alone', () => {
  const [huda, omar, lina] = ['huda', 'omar', 'lina'].map(person);
  const shared = { ...programme(person('friend')), access: { owner: person('friend') } };
  const docs = [
    record('H', { accountId: huda.id, email: 'old@example.test' }),
    record('O', { email: omar.email }),
    session('L', '1'),
    ...[huda, omar, lina].map((one) => programme(one)),
    shared,
  ];
  const roster = rosterOf(docs);
  expect(roster.map(({ name, email, programmes }) => [name, email, programmes.length])).toEqual([
    ['H', huda.email, 1],
    ['O', omar.email, 1],
    ['L', null, 0],
    ['lina', lina.email, 1],
  ]);
  expect([canJoin(roster[0], roster[1]), canJoin(roster[2], roster[3])]).toEqual([false, true]);
  const joined = rosterOf(after(docs, joining(roster[2], roster[3], newId)));
  expect(joined).toHaveLength(3);
  expect(findClient(joined, lina.id)).toMatchObject({
    name: 'L',
    sessions: [{}],
    programmes: [{}],
  });
});

const reader = { userId: 'me', today: '2027-03-14', weekStart: 0 };
const rowsOf = (docs, comments = new Map()) =>
  rosterOf(docs).map((entry) => ({ ...entry, ...standingOf(entry, comments, reader) }));
const daily = (march, more = {}) => ({
  ...{
    repeat: 'FREQ=DAILY',
    startDate: '2027-01-01',
    days: { owner: { '2027-03': march } },
    ...more,
  },
});
const thrice = { repeat: { times: 3, per: 'week' } };

test.for([
  ['today is not yet missed', daily('d-d-d-d-d-d-d'), [7, 13]],
  ['today counts once done', daily('-------------d'), [1, 14]],
  [
    'skipped and paused days do not count',
    daily('ssd', { pauses: [{ from: '2027-03-06', until: null }] }),
    [1, 3],
  ],
  ['days before the start do not count', daily('-', { startDate: '2027-03-12' }), [0, 2]],
  ['a quota counts pro rata', daily('d-d', thrice), [2, 5]],
  ['a quota can be passed', daily('ddddddd', thrice), [7, 7]],
])('habits kept in two weeks: %s', ([, habit, expected]) => {
  const [{ kept, due }] = rowsOf([programme(person('a'), [habit])]);
  expect([kept, due]).toEqual(expected);
});

test('those who have written come first, then those with most concerns, and an archived plan is none', () => {
  const late = { endDate: '2027-03-13' };
  const wrote = programme(person('wrote'));
  const docs = [
    programme(person('archived'), [late], { archived: true }),
    programme(person('fine'), [{ endDate: '2027-03-14' }, { ...late, complete: true }]),
    programme(person('late'), [late, late]),
    programme(person('quiet'), [late, daily('d')], { updatedAt: Date.parse('2027-03-07T12:00Z') }),
    wrote,
    session('seen', '2027-03-01'),
  ];
  const comment = { ownerId: wrote.ownerId, createdAt: Date.parse('2027-03-14T08:00Z') };
  const rows = rowsOf(docs, new Map([[wrote.id, { all: [comment], unread: [comment] }]]));
  const names = (order) =>
    ordered(rows, order, 'en')
      .map(({ name }) => name)
      .join(' ');
  expect(names('attention')).toBe('wrote quiet late archived fine seen');
  expect(names('activity')).toBe('wrote archived fine late quiet seen');
  expect(names('session')).toBe('seen archived fine late quiet wrote');
  const behind = rows.flatMap(({ name, overdue }) => (overdue ? `${name} ${overdue}` : []));
  expect(behind).toEqual(['late 2', 'quiet 1']);
  expect(matching(rows, ' LATE@ ').map(({ name }) => name)).toEqual(['late']);
});
