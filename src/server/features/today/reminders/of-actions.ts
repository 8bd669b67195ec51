import type { VapidKeys } from 'web-push';
import { DAY_MS } from '#domain/limits.ts';
import { isReadOnly, type Reader, readerOf, viewerOf } from '#domain/plans/viewer.ts';
import { dueOn, shownPlans } from '#domain/today/agenda.ts';
import {
  remindingActions,
  reminderTimesOf,
  remindsToday,
} from '#domain/today/reminders/of-actions.ts';
import { dateInZone, nextReminderAt } from '#domain/today/reminders/schedule.ts';
import { isSubscribed, readUser } from '../../../auth/users.ts';
import type { Services } from '../../../services.ts';
import { heldBy } from '../held-plans.ts';
import { deliver, type Device } from './deliver.ts';
import { actionsMessage } from './message.ts';

/** Later than this, the moment for the action has passed. */
const TOO_LATE_MS = 60 * 60_000;

/** Sends one push for the open actions whose time has come, and notes when the next one's will. */
export async function remindOfActions(
  services: Services,
  keys: VapidKeys,
  device: Device,
  retryAt: number,
): Promise<void> {
  const { db } = services;
  const { signInId, userId, timeZone, locale } = device;
  const now = services.now();
  const row = db.updateTable('reminders').where('signInId', '=', signInId);

  const { plans, chosen } = await heldBy(db, userId);
  const times = [...new Set(plans.flatMap(({ data }) => [...reminderTimesOf(data)]))];
  const firstAfter = (moment: number, time: string): number =>
    nextReminderAt({ time, timeZone, sentOn: null }, moment);
  const since = Math.max(device.actionsFrom, now - TOO_LATE_MS) - 1;
  const moments = new Map(times.map((time) => [time, firstAfter(since, time)]));
  const shown = shownPlans(plans, chosen);
  const readerAt = (moment: number): Reader =>
    readerOf(userId, chosen, dateInZone(moment, timeZone));
  const actions = shown
    .filter((plan) => !isReadOnly(plan))
    .flatMap((plan) =>
      remindingActions(plan.data).filter((action) => {
        const moment = moments.get(action.remindAt ?? '') ?? Infinity;
        return moment <= now && remindsToday(action, viewerOf(plan, readerAt(moment)));
      }),
    );
  if (actions.length > 0 && isSubscribed(await readUser(db, userId), now)) {
    const message = actionsMessage(actions, dueOn(shown, readerAt(now)).length, locale);
    await deliver(services, keys, device, message, TOO_LATE_MS);
  }

  // A plan that is shared with her, or a copy that she accepts, is noticed within a day.
  const next = Math.min(now + DAY_MS, ...times.map((time) => firstAfter(now, time)));
  const planned = await row
    .set({ actionsFrom: next, actionsAt: next })
    .where('actionsAt', '=', retryAt)
    .executeTakeFirst();
  // A write has asked for another look meanwhile.
  if (!planned.numUpdatedRows) await row.set({ actionsFrom: now + 1 }).execute();
}
