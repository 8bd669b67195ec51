import type { VapidKeys } from 'web-push';
import type { ReminderMessage } from '#domain/today/reminders/reminder.ts';
import { sendPush } from '../../../adapters/push.ts';
import type { Services } from '../../../services.ts';
import type { ReminderRow } from './tables.ts';

export type Device = ReminderRow & { userId: string };

/** Sends a push that lasts `keepMs`. A subscription that has ended is forgotten. */
export async function deliver(
  { db, config }: Services,
  keys: VapidKeys,
  device: Device,
  message: ReminderMessage,
  keepMs: number,
): Promise<void> {
  if ((await sendPush(config, keys, device, message, keepMs)) === 'sent') return;
  // Not a subscription that the device has made since.
  const { signInId, endpoint } = device;
  await db
    .deleteFrom('reminders')
    .where((is) => is.and({ signInId, endpoint }))
    .execute();
}
