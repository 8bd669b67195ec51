import type { ActionStatus } from '../action-status.ts';
import type { Tally } from './tally.ts';

export interface StatusShare {
  status: ActionStatus;
  count: number;
  /** Where its slice starts and ends, as fractions of the circle. */
  from: number;
  to: number;
}

const order: ActionStatus[] = ['done', 'started', 'ending', 'delayed', 'planned'];

/** The statuses that some action has. */
export function statusShares({ statuses }: Tally): StatusShare[] {
  const total = [...statuses.values()].reduce((sum, count) => sum + count, 0);
  let before = 0;
  return order.flatMap((status) => {
    const count = statuses.get(status);
    if (!count) return [];
    before += count;
    return [{ status, count, from: (before - count) / total, to: before / total }];
  });
}
