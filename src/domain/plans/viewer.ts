import type { CalendarDate } from '../calendar-date.ts';
import { type Doer, doerIn, OWNER } from '../documents/doer.ts';
import type { Permission } from '../documents/envelope.ts';
import type { Person } from '../sharing/share.ts';
import type { Plan } from './plan.ts';

export interface PlanDocument {
  id: string;
  ownerId: string;
  data: Plan;
  /** Absent for her own. */
  access?: { permission: Permission; owner?: Person };
}

interface Today {
  today: CalendarDate;
  /** The week's first day. 0 is Sunday. */
  weekStart: number;
}

/** A user on a day. */
export interface Reader extends Today {
  userId: string;
}

/** Whose days a plan shows, and as of when. */
export interface Viewer extends Today {
  doer: Doer;
}

export function readerOf(
  userId: string,
  { weekStart = 0 }: { weekStart?: number },
  today: CalendarDate,
): Reader {
  return { userId, today, weekStart };
}

export function isReadOnly({ access }: Pick<PlanDocument, 'access'>): boolean {
  return access?.permission === 'read';
}

/** She sees her own days, or the owner's in a plan that she can only read. */
export function viewerOf(
  plan: Pick<PlanDocument, 'ownerId' | 'access'>,
  { userId, today, weekStart }: Reader,
): Viewer {
  return { doer: isReadOnly(plan) ? OWNER : doerIn(plan, userId), today, weekStart };
}

/** Keeps each immutable part's result for the last viewer, so that a tick recounts only what it changed. */
export function keptForViewer<Part extends object, Result>(
  work: (part: Part, viewer: Viewer) => Result,
): (part: Part, viewer: Viewer) => Result {
  const kept = new WeakMap<Part, Viewer & { result: Result }>();
  return (part, viewer) => {
    const { doer, today, weekStart } = viewer;
    const last = kept.get(part);
    if (last?.doer === doer && last.today === today && last.weekStart === weekStart)
      return last.result;
    const result = work(part, viewer);
    kept.set(part, { doer, today, weekStart, result });
    return result;
  };
}
