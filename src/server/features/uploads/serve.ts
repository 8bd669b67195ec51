import type { Handler } from 'hono';
import { notFound } from '#domain/app-error.ts';
import { mediaCallerOf } from '../../auth/media-cookie.ts';
import type { Services } from '../../services.ts';
import { PDF } from './inspect.ts';
import { findUpload } from './store.ts';

/** `/media/uploads/:id`. To anyone who may not have it, a proof or a voice does not exist. */
export function serveUpload(services: Services): Handler {
  return async (c) => {
    const { user } = await mediaCallerOf(services, c);
    const upload = await findUpload(services.db, c.req.param('id') ?? '');
    if (!upload) throw notFound();
    const isPrivate = upload.purpose === 'proof' || upload.purpose === 'voice';
    const isReviewer = upload.purpose === 'proof' && user.role === 'admin';
    if (isPrivate && upload.ownerId !== user.id && !isReviewer) throw notFound();
    if (upload.type === PDF) c.header('Content-Disposition', 'attachment; filename="proof.pdf"');
    const response = await services.files.send(c, upload.file, upload.type);
    // Chromium holds a fetched reply in memory unless it is no-store. An <img> sends no token.
    const mayKeep = !isPrivate && !c.req.header('authorization');
    response.headers.set('Cache-Control', mayKeep ? 'private, max-age=31536000' : 'no-store');
    return response;
  };
}
