import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { translators } from '#server/translate.ts';
import { calendarFile } from '../calendar-file.ts';
import { currentHabitDay } from '../log/habit-day.ts';
import { habitRecord } from '../log/habit-record.ts';
import { nextDates } from './schedule.ts';

const habit = (repeat, moves, more?) => ({
  ...{ id: 'h', name: 'Habit', startDate: '2027-02-01', endDate: null, repeat },
  postponed: Object.entries(moves).map(([from, to]) => ({ from, to })),
  ...more,
});
const on = (today) => ({ doer: 'owner', today, weekStart: 0 });

test('a postponed day is due on its new date only, past the habit’s end too', () => {
  const moves = { '2027-02-08': '2027-02-10', '2027-02-15': '2027-02-20' };
  expect(
    nextDates(habit('FREQ=WEEKLY', moves, { endDate: '2027-02-15' }), '2027-02-01', 9),
  ).toEqual(['2027-02-01', '2027-02-10', '2027-02-20']);
});

test('a move of a day that the rule no longer names counts for nothing', () => {
  const fridays = habit('FREQ=WEEKLY;BYDAY=FR', { '2027-02-08': '2027-02-10' });
  expect(nextDates(fridays, '2027-02-01', 2)).toEqual(['2027-02-05', '2027-02-12']);
});

test('the day that it left is not missed', () => {
  const days = { owner: { '2027-02': 'd--------d' } };
  const weekly = habit('FREQ=WEEKLY', { '2027-02-08': '2027-02-10' }, { days });
  expect(habitRecord(weekly, on('2027-02-12'))).toMatchObject({ counted: 2, done: { length: 2 } });
});

test('a postponed rent is not due until its new date, and then stays due', () => {
  const rent = habit('FREQ=MONTHLY', { '2027-03-01': '2027-03-05' });
  expect(
    ['2027-03-01', '2027-03-04', '2027-03-05', '2027-03-09'].map((today) => {
      const { date, isDue } = currentHabitDay(rent, on(today));
      return isDue && date;
    }),
  ).toEqual([false, false, '2027-03-05', '2027-03-05']);
});

test('a calendar library finds the habit on its new date', () => {
  const action = habit('FREQ=WEEKLY', { '2027-02-08': '2027-02-10' }, { endDate: '2027-02-15' });
  const plan = { name: 'P', aspects: [{ name: 'A', goals: [{ name: 'G', actions: [action] }] }] };
  const file = new ICAL.Component(ICAL.parse(calendarFile(plan, 0, translators.en)));
  const days = new ICAL.Event(file.getFirstSubcomponent('vevent')).iterator();
  expect(Array.from({ length: 4 }, () => days.next()?.toString())).toEqual([
    '2027-02-01',
    '2027-02-10',
    '2027-02-15',
    undefined,
  ]);
});
