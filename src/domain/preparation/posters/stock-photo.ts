import * as v from 'valibot';

export const UNSPLASH_IMAGES = 'https://images.unsplash.com';

/** Unsplash asks for these on every link back to it. */
const REFERRAL = '?utm_source=masar&utm_medium=referral';
export const UNSPLASH_LINK = `https://unsplash.com/${REFERRAL}`;

const foundImage = v.object({
  id: v.string(),
  /** Ready to be a cover. */
  url: v.string(),
  thumbnailUrl: v.string(),
  description: v.string(),
  /** What `POST /images/{id}/download` takes. Null for a built-in picture. */
  ixid: v.nullable(v.string()),
});
export type FoundImage = v.InferOutput<typeof foundImage>;

export const imageSearch = v.object({
  source: v.picklist(['unsplash', 'gallery']),
  results: v.array(foundImage),
  totalPages: v.number(),
});
export type ImageSearch = v.InferOutput<typeof imageSearch>;

/** The credit is the address's fragment, so it stays with the photo in any merge or copy. */
export function withCredit(url: string, by: { name: string; username: string }): string {
  return `${url}#${new URLSearchParams({ by: by.name, user: by.username })}`;
}

export function isStockPhoto(url: string): boolean {
  return /^https?:\/\/\S+#by=\S*&user=\S+$/.test(url);
}

export function creditOf(url: string): { name: string; link: string } | undefined {
  if (!isStockPhoto(url)) return undefined;
  const credit = new URLSearchParams(url.slice(url.lastIndexOf('#') + 1));
  const user = encodeURIComponent(credit.get('user') ?? '');
  return { name: credit.get('by') ?? '', link: `https://unsplash.com/@${user}${REFERRAL}` };
}
