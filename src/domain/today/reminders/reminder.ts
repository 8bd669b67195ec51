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
  /** Whether this device is told of new comments. Left out, it stays as it was. */
  comments: v.optional(v.boolean()),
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
      comments: v.optional(v.boolean()),
    }),
  ),
});
export type ReminderReply = v.InferOutput<typeof reminderReply>;

/** What a push carries to the worker. */
export const reminderMessage = v.object({
  title: v.string(),
  body: v.string(),
  locale: v.string(),
  /** For the app icon's badge, which stays as it is without one. */
  count: v.optional(v.number()),
  /** The screen that a tap opens. */
  path: v.optional(v.string()),
  /** A notification takes the place of an earlier one with its tag. */
  tag: v.optional(v.string(), 'today'),
});
export type ReminderMessage = v.InferOutput<typeof reminderMessage>;
