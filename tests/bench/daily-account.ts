import { addDays, localDate } from '#domain/calendar-date.ts';
import { largePlan } from '#tests/support/large-plan.ts';
import { change } from '#tests/support/rest-client.ts';
import { SyncClient } from './sync-client.ts';
import { times } from './times.ts';

const HABITS = 50;

/** Daily habits with so many days of log. One in ten has an amount for each day. */
export function habitsWithLog(length) {
  const dates = times(length, (at) => addDays(localDate(Date.now()), at - length));
  const months = {};
  for (const [at, date] of dates.entries()) {
    const month = date.slice(0, 7);
    months[month] = (months[month] ?? '').padEnd(date.slice(8) - 1, '-') + 'dddsddd-'[at % 8];
  }
  const measured = {
    quantity: 8,
    unit: 'glasses',
    entries: dates.map((date) => ({ date, amount: 8 })),
  };
  return times(HABITS, (n) => ({
    ...{ name: `Habit ${n}`, repeat: 'FREQ=DAILY', startDate: dates[0] },
    ...(n % 10 === 9 ? measured : { days: { owner: months } }),
  }));
}

/** 40 actions around today: some overdue, some under way and most to come. */
function plan(number, habit) {
  const body = { ...largePlan(2, 4, 5), name: `Plan ${number}` };
  const actions = body.aspects.flatMap(({ goals }) => goals).flatMap((goal) => goal.actions);
  for (const [at, action] of actions.entries()) {
    action.startDate = addDays(localDate(Date.now()), at * 7 - 30);
    action.endDate = addDays(action.startDate, 20);
  }
  if (habit) body.aspects[0].goals[0].actions.push(habit);
  return change('POST', '/plan', body);
}

const otherKinds = [
  (name) => ['/value', { name, values: times(10, (n) => `Value ${n}`) }],
  (name) => ['/story', { name, duration: 10 }],
  (name) => ['/playlist', { name }],
];

/** Gives the test's user her plans, 50 habits with a year of log, and documents of other kinds. */
export async function fillAccount(server, { plans, documents = plans }) {
  const habits = habitsWithLog(365);
  const client = new SyncClient(server, await server.as());
  for (let n = 0; n < plans; n += 1) await client.sync([plan(n, habits[n])]);
  await client.sync(
    times(documents - plans, (n) =>
      change('POST', ...otherKinds[n % otherKinds.length](`Document ${n}`)),
    ),
  );
}
