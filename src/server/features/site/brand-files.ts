import type { Handler } from 'hono';
import { notFound } from '#domain/app-error.ts';
import { BRAND_MANIFEST, defaultBrand, iconOf } from '#domain/site/brand.ts';
import type { OperatorSettings } from '#domain/site/settings.ts';
import manifestText from '../../../../public/manifest.webmanifest?raw';
import type { Services } from '../../services.ts';
import { readSettings } from '../../site-settings.ts';
import { findAsset } from '../catalogue/assets/store.ts';

function manifestOf({ brandName: { ar, en }, logoUrl }: OperatorSettings): object {
  const icons = ['any', 'maskable'].map((purpose) => {
    return { src: logoUrl && iconOf(logoUrl), sizes: '512x512', type: 'image/png', purpose };
  });
  return {
    ...JSON.parse(manifestText),
    name: ar === en ? ar : `${ar} ${en}`,
    short_name: ar === defaultBrand.ar && en !== defaultBrand.en ? en : ar,
    ...(logoUrl && { icons }),
  };
}

/** `/media/brand`: the logo and the installed app's manifest, for anyone. */
export function serveBrand({ db, files }: Services): Handler {
  return async (c) => {
    c.header('X-Content-Type-Options', 'nosniff');
    if (c.req.path === BRAND_MANIFEST) {
      const headers = { 'Content-Type': 'application/manifest+json', 'Cache-Control': 'no-cache' };
      return c.body(JSON.stringify(manifestOf(await readSettings(db))), 200, headers);
    }
    const file = await findAsset(db, c.req.path);
    if (!file) throw notFound();
    const response = await files.send(c, file.name, file.type);
    // It never changes, and so the browser's cache shows it offline too.
    response.headers.set('Cache-Control', 'public, max-age=31536000, immutable');
    return response;
  };
}
