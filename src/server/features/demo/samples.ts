import { addDays, localDate } from '#domain/calendar-date.ts';
import type { Call } from '#domain/documents/call.ts';

const files = import.meta.glob<string>('../../../../content/demo/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/**
 * The member's sample documents. Each file in `content/demo` is a list of named REST calls, in which
 * a date such as "today+3" counts from the first start.
 */
export function sampleCalls(now: number): (Call & { name: string })[] {
  const dated = (_: string, days: string): string => addDays(localDate(now), Number(days));
  return Object.values(files).flatMap((text) => JSON.parse(text.replace(/today([+-]\d+)/g, dated)));
}
