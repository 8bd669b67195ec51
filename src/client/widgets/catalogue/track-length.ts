import { formatClock } from '#client/i18n/format.ts';

/** mm:ss, as lists show it. */
export function formatLength(seconds: number): string {
  return formatClock(seconds).padStart(5, '0');
}
