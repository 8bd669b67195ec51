import type { Context } from 'hono';
import { AppError, asAppError, subscriptionNeeded } from '#domain/app-error.ts';
import { mediaPlaces } from '#domain/catalogue/media.ts';
import { mediaCallerOf } from '../../../auth/media-cookie.ts';
import type { Services } from '../../../services.ts';
import { readKind } from '../store.ts';

/** The catalogue's files are for subscribers, apart from those that the first page shows. */
export async function admitToMedia(services: Services, c: Context): Promise<void> {
  const caller = await mediaCallerOf(services, c).catch(asAppError);
  if (!(caller instanceof AppError) && caller.subscribed) return;
  const shown = (await readKind(services.db, 'firstPage')).slice(0, 1);
  if ([...mediaPlaces(shown).values()].includes(c.req.path)) return;
  throw caller instanceof AppError ? caller : subscriptionNeeded();
}
