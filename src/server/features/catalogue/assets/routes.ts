import * as v from 'valibot';
import {
  type FileUse,
  fileUse,
  type Asset,
  mostBytesOf,
  tooLargeFor,
} from '#domain/admin/asset.ts';
import { optionalText } from '#domain/fields.ts';
import { validate } from '#domain/validation.ts';
import { record } from '../../../http/admin-log.ts';
import { readBytes } from '../../../http/body.ts';
import { type Route, route } from '../../../http/route.ts';
import type { Services } from '../../../services.ts';
import { saveRecording, type Stored } from './recording.ts';
import { smallFiles } from './small-files.ts';
import { addressOf } from './store.ts';

const query = v.object({ use: fileUse, name: v.optional(optionalText(), null) });

async function save(services: Services, request: Request, use: FileUse): Promise<Stored[]> {
  if (use === 'audio' || use === 'video') return [await saveRecording(services, request, use)];
  const body = await readBytes(request, mostBytesOf(use), () => tooLargeFor(use));
  const made = await smallFiles[use](body, services.newId());
  return Promise.all(
    made.map(async ({ name, type, content }) => {
      return { name, type, bytes: await services.files.save(name, content), seconds: null };
    }),
  );
}

export const routes: Route[] = [
  route({
    route: 'POST /admin/files/:use',
    access: 'admin',
    summary:
      'Upload audio, video, image, captions or logo: the body is the file. ?name= is for the log',
    status: 201,
    handle: async (call): Promise<Asset | undefined> => {
      const { c, db, params, now, i18n } = call;
      const { use, name: text } = validate(query, { ...c.req.query(), ...params });
      const stored = await save(call, c.req.raw, use);
      const rows = stored.map(({ name, type, bytes }) => ({
        name,
        use,
        type,
        bytes,
        usedAt: now(),
      }));
      await db.insertInto('assets').values(rows).execute();
      await record(call, 'file.upload', { text: text ?? undefined });
      return stored.map(({ name, warning, ...facts }) => ({
        url: addressOf({ name, use }),
        ...facts,
        ...(warning && { warning: i18n._(warning) }),
      }))[0];
    },
  }),
];
