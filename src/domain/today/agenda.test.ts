import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../calendar-date.ts';
import { statusOf } from '../plans/action-status.ts';
import { agendaOn, dueOn, sections, shownPlans } from './agenda.ts';

const today = '2027-03-10';
const reader = { userId: 'me', today, weekStart: 0 };
const blank = { complete: false, completedOn: null, startDate: null, endDate: null, weight: null };
const planOf = (id, actions) => ({
  id,
  ownerId: 'me',
  data: {
    aspects: [{ goals: [{ actions: actions.map((one) => ({ ...blank, id: one.name, ...one })) }] }],
  },
});
const names = (items) => items.map(({ action }) => action.name);

const plans = [
  planOf('home', [
    { name: 'late', endDate: '2027-03-09', weight: 4 },
    { name: 'due', endDate: today, weight: 4 },
    { name: 'soon', endDate: '2027-03-12' },
    { name: 'later', endDate: '2027-03-13', weight: 99 },
    { name: 'undated', weight: 99 },
    { name: 'ticked', endDate: today, weight: 6, complete: true, completedOn: today },
  ]),
  planOf('work', [
    { name: 'started', startDate: today, weight: 12 },
    { name: 'tomorrow', startDate: '2027-03-11', endDate: '2027-03-11', weight: 99 },
    { name: 'report', endDate: today, weight: 8 },
  ]),
];

const all = Object.fromEntries(sections.map((section) => [section, Infinity]));
const listed = (agenda) =>
  Object.fromEntries(
    sections.flatMap((one) => (agenda[one].total ? [[one, names(agenda[one].items)]] : [])),
  );

test('a day sorts every open action into one list, and weight orders only within a list', () => {
  expect(listed(agendaOn(plans, reader, { most: all }))).toEqual({
    delayed: ['late'],
    due: ['report', 'due'],
    ongoing: ['started'],
    undated: ['undated'],
    later: ['tomorrow', 'soon', 'later'],
  });
});

test('an action just ticked keeps its place, and one that is shown elsewhere has none', () => {
  const view = { most: { due: 2 }, kept: new Set(['ticked']), leftOut: new Set(['late']) };
  const { due, delayed } = agendaOn(plans, reader, view);
  expect([names(due.items), due.total, delayed.total]).toEqual([['report', 'ticked'], 3, 0]);
});

test('of a plan that she can only read, a day has only what is due or under way', () => {
  const theirs = plans.map((plan) => ({ ...plan, ownerId: 'her', access: { permission: 'read' } }));
  expect(Object.keys(listed(agendaOn(theirs, reader, { most: all })))).toEqual([
    'delayed',
    'due',
    'ongoing',
  ]);
});

test('what is due leaves out hidden plans and what is only under way', () => {
  expect(names(dueOn(plans, reader))).toEqual(['report', 'late', 'due']);
  expect(names(dueOn(shownPlans(plans, { hiddenPlans: ['work'] }), reader))).toEqual([
    'late',
    'due',
  ]);
  expect(names(dueOn(plans, { ...reader, today: '2027-03-09' }))).toEqual(['late']);
});

test('a short list is the head of the whole, and agrees with the statuses on a plan’s page', () => {
  const date = fc.option(fc.integer({ min: -4, max: 4 }).map((days) => addDays(today, days)));
  const fields = { complete: fc.boolean(), startDate: date, endDate: date };
  const action = fc.record({ ...fields, weight: fc.option(fc.nat(3)) });
  fc.assert(
    fc.property(fc.array(action, { size: 'medium' }), fc.nat(6), (made, most) => {
      const actions = made.map((one, name) => ({ ...one, name }));
      const on = (most) => agendaOn([planOf('p', actions)], reader, { most });
      const [whole, short] = [on(all), on(Object.fromEntries(sections.map((one) => [one, most])))];
      const delayed = actions.filter((one) => statusOf(one, reader) === 'delayed');
      expect(new Set(names(whole.delayed.items))).toEqual(new Set(delayed.map(({ name }) => name)));
      expect(sections.flatMap((one) => whole[one].items)).toHaveLength(
        actions.filter(({ complete }) => !complete).length,
      );
      for (const one of sections)
        expect(short[one]).toEqual({ ...whole[one], items: whole[one].items.slice(0, most) });
    }),
  );
});

test('a day lists her habits that are due, and only a rare one stays after it is missed', () => {
  const habit = (name, repeat, marks?) => ({
    name,
    repeat,
    startDate: '2027-02-01',
    days: { owner: { '2027-03': marks ?? '-' } },
  });
  const lived = planOf('p', [
    habit('daily', 'FREQ=DAILY'),
    habit('missed on Monday', 'FREQ=WEEKLY'),
    habit('rent', 'FREQ=MONTHLY'),
    habit('rent, paid', 'FREQ=MONTHLY', 'd'),
    habit('missed fast', 'FREQ=MONTHLY;BYMONTHDAY=3,4,5'),
    habit('once a week, done', { times: 1, per: 'week' }, '------d'),
    habit('twice a week', { times: 2, per: 'week' }, '------d'),
    { name: 'books', quantity: 24, unit: 'books', endDate: '2027-12-31' },
  ]);
  const days = (plan, who = reader) =>
    agendaOn([plan], who, { most: all }).habits.items.map(
      ({ action, day }) => `${action.name} ${day.date}`,
    );
  expect(days(lived)).toEqual(['daily 2027-03-10', 'rent 2027-03-01', 'twice a week 2027-03-10']);
  expect(days(lived, { ...reader, weekStart: 1 })).toContain('once a week, done 2027-03-10');
  expect(days({ ...lived, ownerId: 'her', access: { permission: 'read' } })).toEqual([]);
  expect(listed(agendaOn([lived], reader, { most: all })).targets).toEqual(['books']);
});
