import type { Handler } from 'hono';
import { notFound } from '#domain/app-error.ts';
import { sendFile } from '../../../http/send-file.ts';
import type { Services } from '../../../services.ts';
import { admitToMedia } from './admit.ts';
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
    await admitToMedia(services, c);
    const file = files.get(c.req.path);
    if (file) return sendFile(c, await file());
    const recipe = audioFiles.get(c.req.path);
    if (!recipe) throw notFound();
    return sendFile(c, { ...(await audioFor(recipe)), type: 'audio/mpeg' });
  };
}
