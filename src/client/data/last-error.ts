import type { MutationState } from '@tanstack/react-query';

type Write = Pick<MutationState, 'error' | 'submittedAt'>;

/** The error of whichever write was tried last, for writes that share one place to show it. */
export function lastError(...writes: [Write, ...Write[]]): Error | null {
  return writes.reduce((last, each) => (each.submittedAt > last.submittedAt ? each : last)).error;
}
