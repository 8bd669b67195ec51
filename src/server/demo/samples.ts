import { addDays, localDate } from '#domain/calendar-date.ts';
import type { Call } from '#domain/documents/call.ts';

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

type Sample = Call & { name: string };

/** Each file is a list of named REST calls, in which a date such as "today+3" counts from the first start. */
function callsIn(files: Record<string, string>, now: number): Sample[] {
  const dated = (_: string, days: string): string => addDays(localDate(now), Number(days));
  return Object.values(files).flatMap((text) => JSON.parse(text.replace(/today([+-]\d+)/g, dated)));
}

/** The member's sample documents, from `content/demo`. */
export function sampleCalls(now: number): Sample[] {
  return callsIn(memberFiles, now);
}

/** Those that the Admin shares with her, from `content/demo/shared`. */
export function sharedSampleCalls(now: number): Sample[] {
  return callsIn(adminFiles, now);
}
