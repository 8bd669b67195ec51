import { addDays, localDate } from '#domain/calendar-date.ts';
import type { Call } from '#domain/documents/call.ts';
import { OWNER } from '#domain/documents/doer.ts';
import { type DayState, dayStates, setMark } from '#domain/plans/log/marks.ts';
import type { Action } from '#domain/plans/plan.ts';
import { firstDayOfWeek } from '#domain/today/weeks.ts';

const memberFiles = import.meta.glob<string>('../../../content/demo/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});

const adminFiles = import.meta.glob<string>('../../../content/demo/shared/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});

const practitionerFiles = import.meta.glob<string>(
  '../../../content/demo/practitioner/documents.json',
  {
    eager: true,
    query: '?raw',
    import: 'default',
  },
);

export type Sample = Call & { name: string };

/** A sample gives a habit's days as lists of dates. */
function withDays(key: string, value: Partial<Record<DayState, string[]>>): unknown {
  if (key !== 'days') return value;
  const action: Pick<Action, 'days'> = {};
  for (const state of dayStates)
    for (const date of value[state] ?? []) setMark(action, OWNER, date, state);
  return action.days;
}

/** Each file is a list of named REST calls, in which "today+3" counts from the first start, and "week-7" from its Sunday. */
function callsIn(files: Record<string, string>, now: number): Sample[] {
  const today = localDate(now);
  const dated = (_: string, from: string, days: string): string =>
    addDays(from === 'week' ? firstDayOfWeek(today, 0) : today, Number(days));
  return Object.values(files).flatMap((text) =>
    JSON.parse(text.replace(/(today|week)([+-]\d+)/g, dated), withDays),
  );
}

/** The member's sample documents, from `content/demo`. */
export function sampleCalls(now: number): Sample[] {
  return callsIn(memberFiles, now);
}

/** Those that the Admin shares with her, from `content/demo/shared`. */
export function sharedSampleCalls(now: number): Sample[] {
  return callsIn(adminFiles, now);
}

/** The practitioner's programme, clients and sessions. */
export function practitionerSampleCalls(now: number): Sample[] {
  return callsIn(practitionerFiles, now);
}
