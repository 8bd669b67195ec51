import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { type Locale, locales } from '../locale.ts';
import type { CatalogueItem } from './items.ts';
import { type Track, tracksOf } from './tracks.ts';

const recordingFields = [
  'url',
  'audioUrl',
  'soundUrl',
  'videoUrl',
  'withMusicUrl',
  'musicFreeUrl',
] as const;

type RecordedKind<Item = CatalogueItem> = Item extends CatalogueItem
  ? keyof Item & ((typeof recordingFields)[number] | 'mediaFiles') extends never
    ? never
    : Item['kind']
  : never;

interface Use {
  label: MessageDescriptor;
  /** A tool does not work without them, so the flight check fetches them. The rest are her choice. */
  isNeeded?: true;
}

/** Every kind that has audio or video. One that is left out fails the type check. */
const uses: Record<RecordedKind, Use> = {
  calibration: { label: msg`Calibration videos`, isNeeded: true },
  tutorial: { label: msg`Tutorial videos`, isNeeded: true },
  protection: { label: msg`Clear and protect`, isNeeded: true },
  subliminalVideo: { label: msg`Subliminal videos`, isNeeded: true },
  storyTrack: { label: msg`Story music`, isNeeded: true },
  wave: { label: msg`Waves` },
  solfeggio: { label: msg`Solfeggio` },
  chakra: { label: msg`Chakras` },
  pureTone: { label: msg`Pure tones` },
  otherSource: { label: msg`Other sources` },
  balance: { label: msg`Balance gate` },
  manifestation: { label: msg`Manifestation gate` },
  subliminalAudio: { label: msg`Subliminal recordings` },
  training: { label: msg`Training` },
  learning: { label: msg`Learning` },
};

export interface Recordings extends Use {
  kind: string;
  urls: string[];
  captions: string[];
}

/** The addresses in these fields, at any depth. `locale` picks from a field that has one for each. */
function urlsIn(value: unknown, fields: readonly string[], locale?: Locale): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries<unknown>({ ...value }).flatMap(([field, inner]) => {
    if (!fields.includes(field)) return urlsIn(inner, fields, locale);
    if (typeof inner === 'string') return inner || [];
    return urlsIn(inner, locale ? [locale] : locales);
  });
}

/** The catalogue's audio and video by kind. A tool's are in both languages, since she may switch. */
export function recordingsOf(catalogue: CatalogueItem[], locale: Locale): Recordings[] {
  return Object.entries(uses).flatMap(([kind, use]) => {
    const items = catalogue.filter((item) => item.kind === kind);
    const urls = [...new Set(urlsIn(items, recordingFields, use.isNeeded ? undefined : locale))];
    return urls.length ? { ...use, kind, urls, captions: urlsIn(items, ['captionsUrl']) } : [];
  });
}

/** A few sounds of different kinds, for someone who has chosen none. */
export function starterTracks(catalogue: CatalogueItem[]): Track[] {
  return ['otherSource', 'wave', 'solfeggio'].flatMap(
    (kind) => tracksOf(catalogue).find(({ entityName }) => entityName === kind) ?? [],
  );
}
