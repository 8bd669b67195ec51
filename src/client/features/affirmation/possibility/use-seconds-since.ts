import { useSecond } from '#client/data/use-now.ts';

/** Whole seconds since a stored time, so it is right after a reload or a locked screen. */
export function useSecondsSince(start: number): number {
  return Math.max(0, Math.floor((useSecond() - start) / 1000));
}
