import { msg } from '@lingui/core/macro';
import { sql } from 'kysely';
import { AppError } from '#domain/app-error.ts';
import { FORMAT } from '#domain/sync/protocol.ts';
import { version } from '../../../package.json';
import { documentRoutes } from '../documents/rest-routes.ts';
import { syncRoutes } from '../documents/sync-routes.ts';
import { storageFailing } from '../storage-health.ts';
import { openApiDocument } from './openapi.ts';
import { type Route, route } from './route.ts';

const features = import.meta.glob<Route[]>('../features/**/*routes.ts', {
  eager: true,
  import: 'routes',
});

const featureRoutes = Object.values(features).flat();
/** A feature serves a command's route itself when the call names a second document. */
const replaced = new Set(featureRoutes.map((row) => row.route));

let openApi: object | undefined;

/** Every route under `/api`. */
export const routes: Route[] = [
  route({
    route: 'GET /health',
    access: 'public',
    summary: 'Whether the server can reach its database and write to it',
    handle: async ({ db, storage }) => {
      await sql`select 1`.execute(db).catch(() => {
        throw new AppError(503, 'databaseDown', msg`The database is not answering.`);
      });
      if (storage.isFailing) throw storageFailing();
      return { status: 'ok', version, format: FORMAT };
    },
  }),
  route({
    route: 'GET /openapi.json',
    access: 'public',
    summary: 'This description of the API',
    handle: () => (openApi ??= openApiDocument(routes)),
  }),
  // Before the kinds' own, or `GET /film/:filmId` would answer `GET /film/all`.
  ...featureRoutes.filter((row) => !row.route.includes(':')),
  ...documentRoutes.filter((row) => !replaced.has(row.route)),
  ...syncRoutes,
  ...featureRoutes.filter((row) => row.route.includes(':')),
];
