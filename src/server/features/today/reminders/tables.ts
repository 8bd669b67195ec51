import type { Locale } from '#domain/locale.ts';
import type { Schedule } from '#domain/today/reminders/schedule.ts';
import type { Subscription } from '../../../adapters/push.ts';

/** One device's reminders. They end with its sign-in. `time` is empty if it has no daily one. */
export interface ReminderRow extends Subscription, Schedule {
  signInId: string;
  locale: Locale;
  dueAt: number;
  /** `dueAt`, or later once an instance has taken it on. */
  tryAt: number;
  /** The reminders of actions before this moment are dealt with. */
  actionsFrom: number;
  /** When to look at her actions next. */
  actionsAt: number;
  /** Whether it is told of new comments, and when to look for some, if any may wait. */
  comments: number;
  commentsAt: number | null;
}

declare module '../../../db/schema.ts' {
  interface Tables {
    reminders: ReminderRow;
  }
}
