import type { Handler } from 'hono';
import { notFound, subscriptionNeeded } from '#domain/app-error.ts';
import { mediaCallerOf } from '../../../auth/media-cookie.ts';
import { sendFile } from '../../../http/send-file.ts';
import type { Services } from '../../../services.ts';
import { audioCache } from './audio-cache.ts';
import { committedFiles } from './committed-files.ts';
import { audioFiles } from './recipes.ts';

/** `/media`: for subscribers, by bearer token or by the media cookie. */
export function serveMedia(services: Services): Handler {
  const audioFor = audioCache(services.config.MASAR_AUDIO_CACHE, (err) =>
    services.log.error({ err }, 'audio not made'),
  );
  const files = committedFiles();
  return async (c) => {
    const caller = await mediaCallerOf(services, c);
    if (!caller.subscribed) throw subscriptionNeeded();
    const file = files.get(c.req.path);
    if (file) return sendFile(c, await file());
    const recipe = audioFiles.get(c.req.path);
    if (!recipe) throw notFound();
    return sendFile(c, { ...(await audioFor(recipe)), type: 'audio/mpeg' });
  };
}
