import { type CalendarDate, daysBetween, utcDate } from '../calendar-date.ts';
import { OWNER } from '../documents/doer.ts';
import type { Doc } from '../documents/envelope.ts';
import { statusOf } from '../plans/action-status.ts';
import { stateOn } from '../plans/log/habit-day.ts';
import { type Action, actionsOf, type Plan } from '../plans/plan.ts';
import { dateOf, dayOf } from '../plans/schedules/calendars.ts';
import { periodOf, scheduleOf } from '../plans/schedules/schedule.ts';
import { keptForViewer, type Reader, type Viewer } from '../plans/viewer.ts';
import type { Comment } from './comments/comment.ts';
import type { RosterEntry } from './roster.ts';

const HABIT_DAYS = 14;
/** With no activity for this many days, a client has gone quiet. */
const QUIET_DAYS = 7;

/** How a client stands. Her archived programmes do not count. */
export interface Standing {
  overdue: number;
  /** Her habits' days in the last two weeks: those done, and those done or missed. */
  kept: number;
  due: number;
  /** When the server last took a change to her programmes, or a comment of hers. */
  activeAt: number | undefined;
  lastSession: CalendarDate | undefined;
  unread: number;
  isSlipping: boolean;
  isQuiet: boolean;
}

export function overdueIn(plan: Plan, viewer: Viewer): Action[] {
  return actionsOf(plan).filter((action) => statusOf(action, viewer) === 'delayed');
}

/** Today is not yet missed, and skipped and paused days never are. A quota counts pro rata, rounded down. */
function habitDays(action: Action, dates: CalendarDate[], viewer: Viewer): [number, number] {
  const schedule = scheduleOf(action);
  const first = dayOf(viewer.today) - dates.length + 1;
  let [kept, missed, keptOfQuota, share] = [0, 0, 0, 0];
  for (const [at, date] of dates.entries()) {
    const [day, state] = [first + at, stateOn(action, viewer.doer, date)];
    const quota = schedule.quotaOn(day);
    kept += Number(state === 'done');
    keptOfQuota += Number(state === 'done' && quota !== undefined);
    if (state === 'skipped' || (state === 'open' && date === viewer.today)) continue;
    if (quota) share += quota.times / periodOf(quota, day, viewer.weekStart).length;
    else missed += Number(state === 'open' && schedule.has(day));
  }
  // Seven sevenths can add up to just under one.
  return [kept, kept + missed + Math.max(Math.floor(share + 1e-9) - keptOfQuota, 0)];
}

const figuresOf = keptForViewer((plan: Plan, viewer) => {
  const first = dayOf(viewer.today) - HABIT_DAYS + 1;
  const dates = Array.from({ length: HABIT_DAYS }, (_, at) => dateOf(first + at));
  const figures = { overdue: overdueIn(plan, viewer).length, kept: 0, due: 0 };
  for (const action of actionsOf(plan).filter(({ repeat }) => repeat)) {
    const [kept, due] = habitDays(action, dates, viewer);
    figures.kept += kept;
    figures.due += due;
  }
  return figures;
});

/** What the user has of each plan's comments, by the plan's id. */
export type CommentsByPlan = ReadonlyMap<string, { all: Doc<Comment>[]; unread: Doc<Comment>[] }>;

export function standingOf(
  { programmes, sessions }: RosterEntry,
  comments: CommentsByPlan,
  { today, weekStart }: Reader,
): Standing {
  const running = programmes.filter(({ data }) => !data.archived);
  const figures = running.map(({ data }) => figuresOf(data, { doer: OWNER, today, weekStart }));
  const sum = (name: 'overdue' | 'kept' | 'due'): number =>
    figures.reduce((total, one) => total + one[name], 0);
  let [activeAt, unread] = [0, 0];
  for (const { id, ownerId, updatedAt } of programmes) {
    const hers = comments.get(id)?.all.filter((comment) => comment.ownerId === ownerId) ?? [];
    activeAt = hers.reduce((at, one) => Math.max(at, one.createdAt), Math.max(activeAt, updatedAt));
    unread += comments.get(id)?.unread.length ?? 0;
  }
  const [overdue, kept, due] = [sum('overdue'), sum('kept'), sum('due')];
  return {
    ...{ overdue, kept, due, unread },
    activeAt: activeAt || undefined,
    lastSession: sessions.at(-1)?.data.date,
    isSlipping: kept < due / 2,
    isQuiet: overdue + due > 0 && daysBetween(utcDate(activeAt), today) >= QUIET_DAYS,
  };
}
