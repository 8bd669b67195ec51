import type { VapidKeys } from 'web-push';
import { comments } from '#domain/clients/comments/kind.ts';
import { isUnread } from '#domain/clients/comments/unread.ts';
import { DAY_MS } from '#domain/limits.ts';
import { isSubscribed, readUser } from '../../../auth/users.ts';
import { commentsHeldBy } from '../../../documents/access.ts';
import { readPreferences } from '../../../documents/preferences.ts';
import { readDocuments } from '../../../documents/store.ts';
import type { Services } from '../../../services.ts';
import { deliver, type Device } from './deliver.ts';
import { commentsMessage } from './message.ts';

/** Sends one push for the last day's comments that she has yet to read. */
export async function remindOfComments(
  services: Services,
  keys: VapidKeys,
  device: Device,
  retryAt: number,
): Promise<void> {
  const { db } = services;
  const { signInId, userId, locale } = device;
  const now = services.now();
  const row = db.updateTable('reminders').where('signInId', '=', signInId);

  const recent = await commentsHeldBy(db, userId)
    .select(['documents.id', 'users.name'])
    .where('documents.createdAt', '>', now - DAY_MS)
    .execute();
  const authors = new Map(recent.map(({ id, name }) => [id, name]));
  const { commentsRead } = await readPreferences(db, userId);
  const names = (await readDocuments(db, [...authors.keys()]))
    .filter((doc) => comments.holds(doc) && isUnread(doc, userId, commentsRead))
    .map(({ id }) => authors.get(id) ?? '');
  if (names.length > 0 && device.comments && isSubscribed(await readUser(db, userId), now))
    await deliver(services, keys, device, commentsMessage(names, locale), DAY_MS);
  // A comment that came meanwhile has set another time.
  await row.set({ commentsAt: null }).where('commentsAt', '=', retryAt).execute();
}
