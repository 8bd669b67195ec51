import * as v from 'valibot';
import { type Bilingual, bilingual } from '../catalogue/bilingual.ts';
import type { CatalogueItem } from '../catalogue/items.ts';
import { isHolder } from '../documents/envelope.ts';
import type { Locale } from '../locale.ts';
import { placeOf } from './catalogue-places.ts';
import type { Entry } from './entry.ts';

/** Every text that comes in both languages, at any depth, in the order of the item's fields. */
function textsIn(value: unknown): Bilingual[] {
  if (!Array.isArray(value) && !isHolder(value)) return [];
  return v.is(bilingual, value) ? [value] : Object.values(value).flatMap(textsIn);
}

const entities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ' };

/** An operator's HTML as paragraphs of text, which are only ever shown as text. */
export function paragraphsOf(html: string): string[] {
  if (/^(https?:\/)?\/\S*$/.test(html)) return [];
  return html
    .split(/<\/?(?:p|li|h\d|br|div|td|th)\b[^>]*>/)
    .map((part) => part.replace(/<\/?[a-z][^>]*>/g, ''))
    .map((part) =>
      part.replace(/&(\w+);/g, (whole, name: string) => entities[name] ?? whole).trim(),
    )
    .filter(Boolean);
}

/** Everyday names are parted by commas or lines. */
export function namesIn(list: string): string[] {
  return list.split(/\s*[,،\n]\s*/).filter(Boolean);
}

/** The items that have a screen. Each is read in her language, and found by its name in either. */
export function catalogueEntries(catalogue: CatalogueItem[], locale: Locale): Entry[] {
  const other = locale === 'ar' ? 'en' : 'ar';
  return catalogue.flatMap((item) => {
    const place = placeOf(item);
    const others = 'everydayNames' in item ? item.everydayNames : undefined;
    const [name, ...rest] = textsIn({ ...item, everydayNames: undefined });
    if (!place || !name) return [];
    const [title = '', ...texts] = [name, ...rest].flatMap((text) => paragraphsOf(text[locale]));
    texts.push(...paragraphsOf(name[other]).slice(0, 1));
    const everydayNames = others && [...namesIn(others[locale]), ...namesIn(others[other])];
    const id = `${item.kind} ${item.id}`;
    return { ...place, id, title, everydayNames, texts, trail: [], isExact: item.kind === 'guide' };
  });
}
