import * as v from 'valibot';
import { timeOfDay } from '../../fields.ts';
import { isTimeZone } from './schedule.ts';

const base64url = (length: number) =>
  v.pipe(v.string(), v.regex(new RegExp(`^[\\w-]{${length}}={0,2}$`)));

export const reminderInput = v.object({
  /** As the browser's `PushSubscription.toJSON()` gives it. */
  subscription: v.object({
    endpoint: v.pipe(v.string(), v.maxCodePoints(2000), v.url()),
    keys: v.object({ p256dh: base64url(87), auth: base64url(22) }),
  }),
  /** Of the daily reminder, local to `timeZone`. With null the device gets only those of actions. */
  time: v.nullable(timeOfDay),
  timeZone: v.pipe(v.string(), v.check(isTimeZone)),
});

/** This device's reminder, and the key that its browser subscribes with. */
export const reminderReply = v.object({
  publicKey: v.string(),
  reminder: v.nullable(
    v.object({
      endpoint: v.string(),
      time: v.nullable(v.string()),
      timeZone: v.string(),
      locale: v.string(),
    }),
  ),
});
export type ReminderReply = v.InferOutput<typeof reminderReply>;

/** What a push carries to the worker. */
export const reminderMessage = v.object({
  title: v.string(),
  body: v.string(),
  locale: v.string(),
  /** For the app icon's badge. */
  count: v.number(),
  /** A notification takes the place of an earlier one with its tag. */
  tag: v.optional(v.string(), 'today'),
});
export type ReminderMessage = v.InferOutput<typeof reminderMessage>;
