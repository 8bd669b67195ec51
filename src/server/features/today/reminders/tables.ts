import type { Locale } from '#domain/locale.ts';
import type { Schedule } from '#domain/today/reminders/schedule.ts';
import type { Subscription } from '../../../adapters/push.ts';

/** One device's daily reminder. It ends with the device's sign-in. */
export interface ReminderRow extends Subscription, Schedule {
  signInId: string;
  locale: Locale;
  dueAt: number;
  /** `dueAt`, or later once an instance has taken it on. */
  tryAt: number;
}

declare module '../../../db/schema.ts' {
  interface Tables {
    reminders: ReminderRow;
  }
}
