import type { Context } from 'hono';
import { html } from 'hono/html';
import { toLocale } from '#domain/locale.ts';
import type { Services } from '../../services.ts';
import { readSettings } from '../../site-settings.ts';
import { readKind } from '../catalogue/store.ts';

/**
 * The title and tags that chat apps and search engines read, since they run no script. They are in
 * Arabic, as the app is at first, unless the address has `?lang=en`.
 */
export async function linkPreview({ db, config }: Services, c: Context): Promise<string> {
  const locale = toLocale(c.req.query('lang'));
  const brand = (await readSettings(db)).brandName[locale];
  const [page] = await readKind(db, 'firstPage');
  const title = page ? `${page.headline[locale]} · ${brand}` : brand;
  const description = page?.intro[locale];
  const picture = page?.previewPicture[locale] ?? page?.picture[locale];
  const properties = {
    'og:type': 'website',
    'og:site_name': brand,
    'og:title': title,
    'og:description': description,
    'og:image': picture && new URL(picture, config.MASAR_PUBLIC_URL).href,
  };
  const names = { description, 'twitter:card': picture ? 'summary_large_image' : 'summary' };
  const tags = (attribute: string, values: Record<string, string | null | undefined>) =>
    Object.entries(values).map(
      ([name, value]) => value && html`<meta ${attribute}="${name}" content="${value}" />`,
    );
  const head = await html`<title>${title}</title
    >${tags('property', properties)}${tags('name', names)}`;
  return head.toString();
}
