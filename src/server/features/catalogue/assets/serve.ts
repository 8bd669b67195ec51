import type { Handler } from 'hono';
import { notFound } from '#domain/app-error.ts';
import type { Services } from '../../../services.ts';
import { admitToMedia } from '../media/admit.ts';
import { findAsset } from './store.ts';

/** `/media/assets`: for subscribers, as the starter catalogue's media is. */
export function serveAsset(services: Services): Handler {
  return async (c) => {
    await admitToMedia(services, c);
    const file = await findAsset(services.db, c.req.path);
    if (!file) throw notFound();
    return services.files.send(c, file.name, file.type);
  };
}
