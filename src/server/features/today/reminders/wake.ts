import { comments } from '#domain/clients/comments/kind.ts';
import { plans } from '#domain/plans/kind.ts';
import { reminderTimesOf } from '#domain/today/reminders/of-actions.ts';
import { readersOf } from '../../../documents/access.ts';
import type { Write } from '../../../documents/save.ts';
import type { Services } from '../../../services.ts';

/** After a write that gives a plan a new reminder time, its readers' next reminders are worked out again. */
export async function wakeReminders({ db, now }: Services, { before, doc }: Write): Promise<void> {
  if (!plans.holds(doc)) return;
  const former =
    before?.doc.deletedAt === null && plans.holds(before.doc)
      ? reminderTimesOf(before.doc.data)
      : undefined;
  if ([...reminderTimesOf(doc.data)].every((time) => former?.has(time))) return;
  const devices = db
    .selectFrom('signIns')
    .select('id')
    .where('userId', 'in', await readersOf(db, doc));
  const at = now();
  await db
    .updateTable('reminders')
    .set((is) => ({
      actionsAt: at,
      actionsFrom: is
        .case()
        .when('actionsFrom', '<', at)
        .then(is.ref('actionsFrom'))
        .else(at)
        .end(),
    }))
    .where('signInId', 'in', devices)
    .execute();
}

/** After a new comment, those of its readers' devices that asked for it are due a push. */
export async function wakeForComment({ db, now }: Services, { before, doc }: Write): Promise<void> {
  if (before || !comments.holds(doc)) return;
  const readers = (await readersOf(db, doc)).filter((userId) => userId !== doc.ownerId);
  if (readers.length === 0) return;
  await db
    .updateTable('reminders')
    .set({ commentsAt: now() })
    .where('comments', '=', 1)
    .where('signInId', 'in', db.selectFrom('signIns').select('id').where('userId', 'in', readers))
    .execute();
}
