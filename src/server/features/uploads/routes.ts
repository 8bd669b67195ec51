import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { idTaken, AppError } from '#domain/app-error.ts';
import { id } from '#domain/fields.ts';
import { limits } from '#domain/limits.ts';
import { uploadPurpose, uploadTooLarge, uploadUrl } from '#domain/uploads/uploads.ts';
import { validate } from '#domain/validation.ts';
import { readBytes } from '../../http/body.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { type Route, route } from '../../http/route.ts';
import { inspect } from './inspect.ts';
import { findUpload, saveUpload } from './store.ts';

const uploads = { name: 'upload', minutes: 60, perAccount: 120, perAddress: 1000 };
const fields = v.partial(v.object({ id, purpose: uploadPurpose }));
/** Room for the form's boundaries and other fields. */
const FORM_BYTES = 64 * 1024;

async function readForm(request: Request): Promise<{ file: File; rest: unknown }> {
  const bytes = await readBytes(request, limits.uploadBytes + FORM_BYTES, uploadTooLarge);
  const headers = { 'content-type': request.headers.get('content-type') ?? '' };
  const form = await new Response(bytes, { headers }).formData().catch(() => undefined);
  const file = form?.get('file');
  if (!form || !file || typeof file === 'string') {
    throw new AppError(400, 'noFile', msg`Send the file as multipart form data, named “file”.`);
  }
  if (file.size > limits.uploadBytes) throw uploadTooLarge();
  return { file, rest: Object.fromEntries(form) };
}

export const routes: Route[] = [
  route({
    route: 'POST /media/missing',
    access: 'user',
    summary: 'Which of these uploads the server does not have',
    input: v.object({ ids: v.pipe(v.array(id), v.nonEmpty()) }),
    handle: async ({ db, input: { ids } }) => {
      const rows = await db.selectFrom('uploads').select('id').where('id', 'in', ids).execute();
      const held = new Set(rows.map((row) => row.id));
      return { ids: ids.filter((one) => !held.has(one)) };
    },
  }),
  route({
    route: 'POST /media',
    access: 'user',
    summary: 'Upload a picture, a voice recording, or a PDF as a proof',
    status: 201,
    documentedInput: v.object({
      file: v.pipe(v.string(), v.metadata({ format: 'binary' })),
      ...fields.entries,
    }),
    bodyType: 'multipart/form-data',
    handle: async (context) => {
      const { c, db, caller, newId, pokes } = context;
      const ownerId = caller.user.id;
      await spendTry(context, uploads, ownerId);
      const { file, rest } = await readForm(c.req.raw);
      const { id = newId(), purpose } = validate(fields, rest);
      let upload = await findUpload(db, id);
      if (upload && upload.ownerId !== ownerId) throw idTaken(id);
      if (!upload) {
        const { bytes, ...kind } = await inspect(new Uint8Array(await file.arrayBuffer()), purpose);
        upload = await saveUpload(context, { id, ownerId, ...kind }, bytes);
        // Her other devices may have the document already, and be waiting for its picture.
        if (['picture', 'voice'].includes(upload.purpose))
          await pokes.send([ownerId], caller.signIn.id);
      }
      return { id, url: uploadUrl(id), type: upload.type, bytes: upload.bytes };
    },
  }),
];
