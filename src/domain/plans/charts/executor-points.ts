import { fold } from '../../folding.ts';
import { rounded } from '../plan.ts';
import type { Tally } from './tally.ts';

export interface ExecutorPoints {
  /** Null for the actions that have none. */
  executor: string | null;
  points: number;
  done: number;
}

/** Most points first. Spellings that the filter takes for one name are one executor. */
export function executorPoints({ points, donePoints }: Tally): ExecutorPoints[] {
  const byName = new Map<string, ExecutorPoints>();
  for (const [executor, amount] of points) {
    const name = fold(executor);
    const sums = byName.get(name) ?? { executor: executor || null, points: 0, done: 0 };
    sums.points = rounded(sums.points + amount);
    sums.done = rounded(sums.done + (donePoints.get(executor) ?? 0));
    byName.set(name, sums);
  }
  return [...byName.values()].sort((a, b) => b.points - a.points);
}

export function sumOf(executors: ExecutorPoints[]): { points: number; done: number } {
  return {
    points: rounded(executors.reduce((sum, { points }) => sum + points, 0)),
    done: rounded(executors.reduce((sum, { done }) => sum + done, 0)),
  };
}
