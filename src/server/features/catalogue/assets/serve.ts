import type { Handler } from 'hono';
import { notFound, subscriptionNeeded } from '#domain/app-error.ts';
import { mediaCallerOf } from '../../../auth/media-cookie.ts';
import type { Services } from '../../../services.ts';
import { findAsset } from './store.ts';

/** `/media/assets`: for subscribers, as the starter catalogue's media is. */
export function serveAsset(services: Services): Handler {
  return async (c) => {
    if (!(await mediaCallerOf(services, c)).subscribed) throw subscriptionNeeded();
    const file = await findAsset(services.db, c.req.path);
    if (!file) throw notFound();
    return services.files.send(c, file.name, file.type);
  };
}
