import { type MediaFact, mediaPlaces } from '#domain/catalogue/media.ts';
import { type Route, route } from '../../../http/route.ts';
import { readAssets } from '../assets/store.ts';
import { readCatalogue } from '../store.ts';
import { describeAudio } from './audio-cache.ts';
import { type CommittedFiles, committedFiles } from './committed-files.ts';
import { audioFiles } from './recipes.ts';

let files: CommittedFiles | undefined;

export const routes: Route[] = [
  route({
    route: 'GET /media/files',
    access: 'subscriber',
    summary: 'The size and ETag of the catalogue’s tracks, covers and videos',
    handle: async ({ db }): Promise<MediaFact[]> => {
      const facts = [...audioFiles].map(([url, recipe]) => ({ url, ...describeAudio(recipe) }));
      for (const [url, describe] of (files ??= committedFiles())) {
        const { bytes, etag } = await describe();
        facts.push({ url, bytes, etag });
      }
      const published = new Set(mediaPlaces(await readCatalogue(db)).values());
      for (const [url, { name, bytes }] of await readAssets(db)) {
        if (published.has(url)) facts.push({ url, bytes, etag: `"${name}"` });
      }
      return facts;
    },
  }),
];
