import type { MediaFact } from '#domain/catalogue/media.ts';
import { type Route, route } from '../../http/route.ts';
import { describeAudio } from './audio-cache.ts';
import { type CommittedFiles, committedFiles } from './committed-files.ts';
import { recipes } from './recipes.ts';

let files: CommittedFiles | undefined;

export const routes: Route[] = [
  route({
    route: 'GET /media/files',
    access: 'subscriber',
    summary: 'The size and ETag of every starter track, cover and video',
    handle: async (): Promise<MediaFact[]> => {
      const facts = [...recipes].map(([url, recipe]) => ({ url, ...describeAudio(recipe) }));
      for (const [url, describe] of (files ??= committedFiles())) {
        const { bytes, etag } = await describe();
        facts.push({ url, bytes, etag });
      }
      return facts;
    },
  }),
];
