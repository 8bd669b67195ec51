import { REMINDER_DAYS } from '#domain/billing/term.ts';
import { DAY_MS } from '#domain/limits.ts';
import { enabledUsers } from '../../auth/users.ts';
import { withUserLock } from '../../db/user-lock.ts';
import { takeTurn } from '../../give-way.ts';
import { queueEmail } from '../../mail/email.ts';
import { repeat } from '../../repeat.ts';
import type { Services } from '../../services.ts';
import { endingEmail } from './emails.ts';
import { latestOrder } from './orders.ts';

const EVERY_MS = 10 * 60_000;

/** A notice that is so late that the next one is due is left out. */
const notices = [
  { days: REMINDER_DAYS, untilDays: 1 },
  { days: 1, untilDays: 0 },
];
type Notice = (typeof notices)[number];

function whoIsDue({ db, config, now }: Services, { days, untilDays }: Notice) {
  const told = db.selectFrom('endNotices').select('userId');
  return enabledUsers(db, config)
    .where('subscriptionEndsAt', '>', now() + untilDays * DAY_MS)
    .where('subscriptionEndsAt', '<=', now() + days * DAY_MS)
    .where('role', '=', 'member')
    .where((is) =>
      // A trial that is no longer than this would be told of its end as it began.
      is('trialStartedAt', 'is', null).or(
        is(is('subscriptionEndsAt', '-', is.ref('trialStartedAt')), '>', days * DAY_MS),
      ),
    )
    .where(({ not, exists, ref }) =>
      not(
        exists(
          told
            .where('userId', '=', ref('users.id'))
            .where('endsAt', '=', ref('users.subscriptionEndsAt').$notNull())
            .where('days', '<=', days),
        ),
      ),
    );
}

/** The note that she was told and her mail are stored together, so neither is there without the other. */
function tell(services: Services, userId: string, notice: Notice): Promise<void> {
  return withUserLock(services.db, userId, async (db) => {
    const step = { ...services, db };
    const user = await whoIsDue(step, notice)
      .selectAll()
      .where('id', '=', userId)
      .executeTakeFirst();
    if (!user?.subscriptionEndsAt) return;
    const told = { endsAt: user.subscriptionEndsAt, days: notice.days };
    await db
      .insertInto('endNotices')
      .values({ userId, ...told })
      .onConflict((conflict) => conflict.column('userId').doUpdateSet(told))
      .execute();
    const email = endingEmail({
      end: told.endsAt,
      isTrial: user.trialStartedAt !== null,
      isLastDay: notice.days === 1,
      hasPendingOrder: (await latestOrder(db, userId))?.status === 'pending',
    });
    await queueEmail(step, user, email);
  });
}

/** Mails those whose time is running out. It is safe to run on several instances at once. */
export async function sendEndNotices(services: Services, signal?: AbortSignal): Promise<void> {
  for (const notice of notices) {
    for (const { id } of await whoIsDue(services, notice).select('id').execute()) {
      if (signal?.aborted) return;
      await takeTurn();
      await tell(services, id, notice);
    }
  }
  await services.mailer.flush();
}

/** Runs now and then regularly. The returned function stops it. */
export function scheduleEndNotices(services: Services): () => Promise<void> {
  return repeat(EVERY_MS, (signal) =>
    sendEndNotices(services, signal).catch((err: unknown) =>
      services.log.error({ err }, 'end notices not sent'),
    ),
  );
}
