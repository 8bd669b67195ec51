import type { VapidKeys } from 'web-push';
import { readerOf } from '#domain/plans/viewer.ts';
import { shownPlans } from '#domain/today/agenda.ts';
import { dateInZone, nextReminderAt, type Schedule } from '#domain/today/reminders/schedule.ts';
import { pushKeys } from '../../../adapters/push.ts';
import { isSubscribed, readUser } from '../../../auth/users.ts';
import type { Db } from '../../../db/schema.ts';
import { repeat } from '../../../repeat.ts';
import type { Services } from '../../../services.ts';
import { heldBy } from '../held-plans.ts';
import { deliver, type Device } from './deliver.ts';
import { dailyMessage } from './message.ts';
import { remindOfActions } from './of-actions.ts';
import { remindOfComments } from './of-comments.ts';

const EVERY_MS = 30_000;
/** Later than this, a morning's reminder would only disturb. It waits for the next day. */
const TOO_LATE_MS = 3 * 60 * 60_000;
const AT_ONCE = 20;
/** A push that fails, or whose server dies, is tried again after this long. */
const RETRY_MS = 10 * 60_000;

/** By the schedule as it is now: she may have changed it while the push was on its way. */
function moveOn(db: Db, signInId: string, sentOn: Schedule['sentOn'], now: number): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const schedule = await tx
      .selectFrom('reminders')
      .select(['time', 'timeZone'])
      .where('signInId', '=', signInId)
      .forUpdate()
      .executeTakeFirst();
    if (!schedule) return;
    const dueAt = nextReminderAt({ ...schedule, sentOn }, now);
    await tx
      .updateTable('reminders')
      .set({ sentOn, dueAt, tryAt: dueAt })
      .where('signInId', '=', signInId)
      .execute();
  });
}

async function remindOfDay(services: Services, keys: VapidKeys, row: Device): Promise<void> {
  const { db, now } = services;
  const { signInId, userId, dueAt, timeZone, locale } = row;
  let { sentOn } = row;
  const timeLeft = dueAt + TOO_LATE_MS - now();
  if (timeLeft >= 0 && isSubscribed(await readUser(db, userId), now())) {
    sentOn = dateInZone(dueAt, timeZone);
    const { plans, chosen } = await heldBy(db, userId);
    const reader = readerOf(userId, chosen, sentOn);
    await deliver(
      services,
      keys,
      row,
      dailyMessage(shownPlans(plans, chosen), reader, locale),
      timeLeft,
    );
  }
  await moveOn(db, signInId, sentOn, now());
}

async function sendEach(
  services: Services,
  column: 'tryAt' | 'actionsAt' | 'commentsAt',
  remind: typeof remindOfActions,
  signal?: AbortSignal,
): Promise<void> {
  const { db, log, now } = services;
  const keys = await pushKeys(db);
  const due = db
    .selectFrom('reminders')
    .innerJoin('signIns', 'signIns.id', 'reminders.signInId')
    .selectAll('reminders')
    .select('signIns.userId')
    .where(column, '<=', now())
    .orderBy(column)
    .limit(AT_ONCE);

  // The instance that manages to move the time sends the reminder. If sending fails or the instance
  // dies, the new time serves as the retry.
  async function claimAndRemind(row: Device): Promise<void> {
    const retryAt = now() + RETRY_MS;
    const claimed = await db
      .updateTable('reminders')
      .set(column, retryAt)
      .where('signInId', '=', row.signInId)
      .where(column, '=', row[column])
      .executeTakeFirst();
    if (claimed.numUpdatedRows) await remind(services, keys, row, retryAt);
  }

  while (!signal?.aborted) {
    const rows = await due.execute();
    const results = await Promise.allSettled(rows.map(claimAndRemind));
    for (const result of results) {
      if (result.status === 'rejected') log.warn({ err: result.reason }, 'reminder not sent');
    }
    if (rows.length < AT_ONCE || results.every(({ status }) => status === 'rejected')) return;
  }
}

/** Sends each reminder whose time has come. It is safe to run on several instances at once. */
export async function sendReminders(services: Services, signal?: AbortSignal): Promise<void> {
  await sendEach(services, 'actionsAt', remindOfActions, signal);
  await sendEach(services, 'tryAt', remindOfDay, signal);
  await sendEach(services, 'commentsAt', remindOfComments, signal);
}

/** Runs now and then twice a minute. The returned function stops it. */
export function scheduleReminders(services: Services): () => Promise<void> {
  return repeat(EVERY_MS, (signal) =>
    sendReminders(services, signal).catch((err: unknown) =>
      services.log.error({ err }, 'reminders failed'),
    ),
  );
}
