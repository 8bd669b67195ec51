import { ECDH } from 'node:crypto';
import { msg } from '@lingui/core/macro';
import { AppError } from '#domain/app-error.ts';
import { reminderInput, type ReminderReply } from '#domain/today/reminders/reminder.ts';
import { nextReminderAt } from '#domain/today/reminders/schedule.ts';
import { isPushService, pushKeys } from '../../../adapters/push.ts';
import type { Db } from '../../../db/schema.ts';
import { type Route, route } from '../../../http/route.ts';

async function reminderOf(db: Db, signInId: string): Promise<ReminderReply> {
  const reminder = await db
    .selectFrom('reminders')
    .select(['endpoint', 'time', 'timeZone', 'locale', 'comments'])
    .where('signInId', '=', signInId)
    .executeTakeFirst();
  return {
    publicKey: (await pushKeys(db)).publicKey,
    reminder: reminder
      ? { ...reminder, time: reminder.time || null, comments: reminder.comments === 1 }
      : null,
  };
}

function checkKey(p256dh: string): void {
  try {
    ECDH.convertKey(p256dh, 'prime256v1', 'base64url');
  } catch {
    throw new AppError(400, 'badPushKey', msg`The browser’s key for notifications is not valid.`);
  }
}

export const routes: Route[] = [
  route({
    route: 'GET /reminder',
    access: 'subscriber',
    summary: 'This device’s daily reminder, and the key to subscribe with',
    handle: ({ db, caller }) => reminderOf(db, caller.signIn.id),
  }),
  route({
    route: 'PUT /reminder',
    access: 'subscriber',
    summary: 'Set this device’s reminders, in the language of the request',
    input: reminderInput,
    handle: async ({ db, config, caller, input, locale, now }) => {
      const [{ subscription, timeZone }, time] = [input, input.time ?? ''];
      const { href: endpoint, host } = new URL(subscription.endpoint);
      if (!isPushService(config, endpoint)) {
        const text = msg`This server does not send notifications through ${host}.`;
        throw new AppError(400, 'unknownPushService', text);
      }
      checkKey(subscription.keys.p256dh);
      const signInId = caller.signIn.id;
      await db.transaction().execute(async (tx) => {
        const old = await tx
          .selectFrom('reminders')
          .select(['sentOn', 'dueAt', 'tryAt', 'actionsFrom', 'comments'])
          .where('signInId', '=', signInId)
          .forUpdate()
          .executeTakeFirst();
        // Counted from just before a reminder that is due and not yet sent, so that saving does not
        // skip it.
        const from = Math.min(now(), (old?.dueAt ?? Infinity) - 1);
        const dueAt = nextReminderAt({ time, timeZone, sentOn: old?.sentOn ?? null }, from);
        // A reminder that an instance is already sending keeps its retry time, or another instance
        // would send it too.
        const tryAt = old?.dueAt === dueAt ? old.tryAt : dueAt;
        const actions = {
          actionsFrom: Math.min(old?.actionsFrom ?? Infinity, now()),
          actionsAt: now(),
        };
        const row = {
          endpoint,
          ...subscription.keys,
          time,
          timeZone,
          locale,
          dueAt,
          tryAt,
          ...actions,
          comments: Number(input.comments ?? old?.comments ?? 0),
        };
        await tx
          .insertInto('reminders')
          .values({ signInId, ...row })
          .onConflict((conflict) => conflict.column('signInId').doUpdateSet(row))
          .execute();
      });
      return reminderOf(db, signInId);
    },
  }),
  route({
    route: 'DELETE /reminder',
    access: 'subscriber',
    summary: 'End this device’s reminders',
    handle: async ({ db, caller }) => {
      await db.deleteFrom('reminders').where('signInId', '=', caller.signIn.id).execute();
      return reminderOf(db, caller.signIn.id);
    },
  }),
];
