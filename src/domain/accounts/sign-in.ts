import * as v from 'valibot';
import { email, requiredText } from '../fields.ts';
import { user } from './user.ts';

/** What every way of signing in says about the device. */
export const deviceInput = v.object({
  /** Sync rule 12: one device holds one slot. Without it, each sign-in takes a slot. */
  deviceId: v.optional(requiredText(100)),
  /** Signs out every other device first. */
  logoutAll: v.optional(v.boolean()),
});
export type DeviceInput = v.InferOutput<typeof deviceInput>;

export const loginInput = v.object({
  email,
  password: v.pipe(v.string(), v.nonEmpty(), v.maxCodePoints(500)),
  ...deviceInput.entries,
});

export const autologinInput = v.object({ token: requiredText(), ...deviceInput.entries });

export const signInReply = v.object({
  id: v.string(),
  accessToken: v.string(),
  refreshToken: v.string(),
  subscriptionStatus: user.entries.subscriptionStatus,
  isAdmin: v.boolean(),
  deviceName: v.string(),
  user,
});
export type SignInReply = v.InferOutput<typeof signInReply>;
