import type { Bilingual } from '../../catalogue/bilingual.ts';
import type { Locale } from '../../locale.ts';
import { gallery } from './gallery.ts';
import type { Poster } from './poster.ts';
import { isScene, sceneUrl } from './scene-url.ts';

/** What is drawn between the cover and the words. */
export type Ornament = 'rule' | 'frame' | 'panel' | 'band';

export interface Template {
  slug: string;
  ornament: Ornament;
  /** Shown where there is no cover. */
  ground: string;
  nameColor: string;
  contentColor: string;
  valign: Poster['valign'];
  /** Whether its lines begin at the edge where the language does, and are not centred. */
  ragged?: boolean;
}

const plain: Template = {
  slug: 'dawn',
  ornament: 'rule',
  ground: '#1f3f93',
  nameColor: '#ffffff',
  contentColor: '#ffffff',
  valign: 'flex-start',
};

export const templates: Template[] = [
  plain,
  {
    slug: 'dunes',
    ornament: 'rule',
    ground: '#fbe7c6',
    nameColor: '#6b2f12',
    contentColor: '#4a2a17',
    valign: 'flex-start',
    ragged: true,
  },
  {
    slug: 'night',
    ornament: 'frame',
    ground: '#101a36',
    nameColor: '#f3d48b',
    contentColor: '#ffffff',
    valign: 'center',
  },
  {
    slug: 'sea',
    ornament: 'band',
    ground: '#0d6b70',
    nameColor: '#ffffff',
    contentColor: '#e8fbfb',
    valign: 'flex-end',
  },
  {
    slug: 'peaks',
    ornament: 'rule',
    ground: '#e3edfb',
    nameColor: '#1f3f93',
    contentColor: '#1d2333',
    valign: 'flex-start',
  },
  {
    slug: 'garden',
    ornament: 'rule',
    ground: '#f6f3e7',
    nameColor: '#1d6b43',
    contentColor: '#27382d',
    valign: 'center',
  },
  {
    slug: 'lattice',
    ornament: 'panel',
    ground: '#0f4c55',
    nameColor: '#0f4c55',
    contentColor: '#1d2333',
    valign: 'center',
  },
  {
    slug: 'forest',
    ornament: 'panel',
    ground: '#2f6b57',
    nameColor: '#ffffff',
    contentColor: '#eef7ef',
    valign: 'flex-end',
    ragged: true,
  },
  {
    slug: 'paper',
    ornament: 'frame',
    ground: '#faf6ec',
    nameColor: '#9c3a63',
    contentColor: '#1d2333',
    valign: 'center',
  },
  {
    slug: 'city',
    ornament: 'rule',
    ground: '#2b2357',
    nameColor: '#ffd9a0',
    contentColor: '#ffffff',
    valign: 'flex-start',
    ragged: true,
  },
];

export function templateOf(slug: string): Template {
  return templates.find((template) => template.slug === slug) ?? plain;
}

/** A template is called after its scene. */
export function templateName({ slug }: Template): Bilingual | undefined {
  return gallery.find(({ url }) => url === sceneUrl(slug))?.name;
}

/** The fields that choosing a template sets. It never replaces a photo with its own scene. */
export function templateChanges(
  { slug, nameColor, contentColor, valign, ragged }: Template,
  locale: Locale,
  coverUrl: string | null,
): Partial<Poster> {
  const start = locale === 'ar' ? 'right' : 'left';
  const look = {
    slug,
    nameColor,
    contentColor,
    valign,
    halign: ragged ? start : 'center',
  } as const;
  return coverUrl && !isScene(coverUrl) ? look : { ...look, coverUrl: sceneUrl(slug) };
}
