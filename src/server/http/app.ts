import { msg } from '@lingui/core/macro';
import { type Context, Hono } from 'hono';
import { compress } from 'hono/compress';
import { notFound, AppError, underMaintenance, wentWrong } from '#domain/app-error.ts';
import { limits } from '#domain/limits.ts';
import { type Locale, toLocale } from '#domain/locale.ts';
import { validate } from '#domain/validation.ts';
import { admit } from '../auth/caller.ts';
import { serveAsset } from '../features/catalogue/assets/serve.ts';
import { serveMedia } from '../features/catalogue/media/serve.ts';
import { serveBrand } from '../features/site/brand-files.ts';
import { linkPreview } from '../features/site/link-preview.ts';
import { serveUpload } from '../features/uploads/serve.ts';
import type { Services } from '../services.ts';
import { StartupError } from '../startup-error.ts';
import { isOutage, storageFailing } from '../storage-health.ts';
import { translators } from '../translate.ts';
import { readJson } from './body.ts';
import { audiences, type Route, splitRoute } from './route.ts';
import { routes as allRoutes } from './routes.ts';
import { securityHeaders } from './security-headers.ts';
import { staticFiles } from './static-files.ts';

function localeOf(c: Context): Locale {
  return toLocale(c.req.header('localization'));
}

function refuse(c: Context, failure: AppError): Response {
  const { retryAfterSeconds } = failure.extra;
  if (retryAfterSeconds) c.header('Retry-After', String(retryAfterSeconds));
  const body = JSON.stringify(failure.toBody(translators[localeOf(c)]));
  const headers = { 'Content-Type': 'application/json' };
  return c.newResponse(body, new Response(null, { status: failure.status, headers }));
}

function mount(app: Hono, services: Services, row: Route): void {
  if (!audiences.includes(row.access)) {
    throw new StartupError(`The route ${row.route} does not say who may call it.`);
  }
  const { method, path } = splitRoute(row.route);
  const { bodyBytes = row.access === 'admin' ? limits.editBodyBytes : limits.bodyBytes } = row;
  app.on(method, `/api${path}`, async (c) => {
    const caller = row.access === 'public' ? undefined : await admit(services, c, row.access);
    const input =
      row.input &&
      validate(row.input, method === 'GET' ? c.req.query() : await readJson(c, bodyBytes));
    const locale = localeOf(c);
    const request = { c, caller, input, params: c.req.param(), locale, i18n: translators[locale] };
    c.header('Cache-Control', 'no-store');
    const answer = await row.handle({ ...services, ...request });
    if (answer instanceof Response) return answer;
    // With the length, `compress` leaves a small reply alone.
    const body = Buffer.from(JSON.stringify(answer) ?? '');
    const headers = { 'Content-Type': 'application/json', 'Content-Length': String(body.length) };
    return c.body(body, row.status ?? 200, headers);
  });
}

export function createApp(
  services: Services,
  { clientFolder, routes = allRoutes }: { clientFolder?: string; routes?: Route[] } = {},
): Hono {
  const { log, config } = services;
  const app = new Hono();

  app.use(async (c, next) => {
    const start = performance.now();
    await next();
    const { method, path } = c.req;
    const { status } = c.res;
    // The path only: queries, headers and bodies can hold tokens and people's words.
    const line = { method, path, status, ms: Math.round(performance.now() - start) };
    log[path.startsWith('/api/') || status >= 400 ? 'info' : 'debug'](line, 'request');
  });
  // Ahead of the security headers, which would keep the logo from showing in a mail.
  app.get('/media/brand/:name', serveBrand(services));
  app.use(securityHeaders(config));
  app.use(async (c, next) => {
    // PostgreSQL refuses NUL, and no id or search holds one.
    if (c.req.url.includes('%00')) throw notFound();
    await next();
  });
  app.use('/api/*', compress(), async (c, next) => {
    if (config.MASAR_MAINTENANCE && c.req.path !== '/api/health') throw underMaintenance();
    await next();
  });

  // Fewest parameters first, so that a literal segment wins over an id in the same place.
  const parameters = (row: Route): number => row.route.split(':').length;
  for (const row of routes.toSorted((a, b) => parameters(a) - parameters(b))) {
    mount(app, services, row);
  }
  app.get('/media/uploads/:id', serveUpload(services));
  app.get('/media/assets/:name', serveAsset(services));
  app.get('/media/*', serveMedia(services));
  app.all('/api/*', (c) => c.notFound());
  // The app must open while the database is down.
  const headFor = (c: Context): Promise<string | undefined> =>
    linkPreview(services, c).catch((err: unknown) => void log.warn({ err }, 'no link preview'));
  if (clientFolder) app.get('*', staticFiles(clientFolder, headFor));

  app.notFound((c) => refuse(c, new AppError(404, 'noSuchRoute', msg`There is no such address.`)));
  app.onError((err, c) => {
    if (err instanceof AppError) return refuse(c, err);
    log.error({ err, path: c.req.path }, 'request failed');
    if (!isOutage(err)) return refuse(c, wentWrong());
    services.storage.failed();
    return refuse(c, storageFailing());
  });
  return app;
}
