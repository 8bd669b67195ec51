import { DAY_MS } from '#domain/limits.ts';
import { signInCutoff } from './auth/caller.ts';
import { purgeTrash } from './documents/purge.ts';
import { RESEND_MS } from './features/accounts/verifications.ts';
import { fillSearchTexts } from './features/admin/customer-search.ts';
import { purgeUnusedAssets } from './features/catalogue/assets/purge.ts';
import { purgeUnusedUploads } from './features/uploads/store.ts';
import { repeat } from './repeat.ts';
import type { Services } from './services.ts';

const EVERY_MS = 60 * 60_000;

/** Removes what has expired. It is safe to run on several instances at once. */
export async function removeExpired(services: Services): Promise<void> {
  const { db } = services;
  const now = services.now();
  await purgeTrash(services);
  await db.deleteFrom('changeKeys').where('expiresAt', '<', now).execute();
  await db.deleteFrom('signIns').where('lastUsedAt', '<=', signInCutoff(now)).execute();
  // A link's hour starts again when its mail is sent.
  await db
    .deleteFrom('linkTokens')
    .where('expiresAt', '<=', now)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('mails')
            .select('mails.id')
            .whereRef('mails.secretId', '=', 'linkTokens.secretId'),
        ),
      ),
    )
    .execute();
  await db
    .deleteFrom('verifications')
    .where('expiresAt', '<=', now - RESEND_MS)
    .execute();
  await purgeUnusedUploads(services);
  await services.files.discardUnfinished?.(now - DAY_MS);
  await purgeUnusedAssets(services);
  await db.deleteFrom('rateLimits').where('expiresAt', '<=', now).execute();
}

/** Runs now and then hourly. The returned function stops it, once any pass under way has ended. */
export function scheduleHousekeeping(services: Services): () => Promise<void> {
  const report = (err: unknown): void => services.log.error({ err }, 'housekeeping failed');
  return repeat(EVERY_MS, async (signal) => {
    await removeExpired(services).catch(report);
    await fillSearchTexts(services.db, signal).catch(report);
  });
}
