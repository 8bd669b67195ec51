import type { Bilingual } from '../../catalogue/bilingual.ts';
import type { TrackKind } from '../../catalogue/tracks.ts';
import type { MixLayer } from './mix.ts';
import type { MixRequest } from './playable.ts';

function layer(entityName: TrackKind, entityId: string, level: number): MixLayer {
  return { entityName, entityId, trackType: 'pure', level };
}

const nature = (id: string, level: number): MixLayer => layer('otherSource', id, level);

function mix(id: string, name: Bilingual, ...layers: MixLayer[]): MixRequest {
  return { key: `mix:${id}`, name, href: '/content/mixes', layers };
}

export const readyMadeMixes: MixRequest[] = [
  mix(
    'rainy-night',
    { ar: 'ليلة ممطرة', en: 'Rainy night' },
    nature('rain', 85),
    nature('wind', 30),
    nature('brown', 35),
    layer('wave', 'deep-sleep', 25),
  ),
  mix(
    'desert-camp',
    { ar: 'سهرة في البرّ', en: 'Desert camp' },
    nature('fire', 85),
    nature('night', 40),
    nature('wind', 25),
  ),
  mix(
    'quiet-shore',
    { ar: 'شاطئ هادئ', en: 'Quiet shore' },
    nature('sea', 85),
    layer('manifestation', 'gratitude', 35),
  ),
  mix(
    'forest-morning',
    { ar: 'صباح الغابة', en: 'Forest morning' },
    nature('forest', 90),
    nature('stream', 45),
  ),
  mix(
    'deep-work',
    { ar: 'عمل عميق', en: 'Deep work' },
    nature('brown', 75),
    nature('rain', 35),
    layer('wave', 'steady-focus', 25),
  ),
  mix(
    'water-garden',
    { ar: 'حديقة الماء', en: 'Water garden' },
    nature('stream', 65),
    layer('chakra', 'heart', 45),
    nature('forest', 25),
  ),
];

/** What a new mix, and the first night, begin with. */
export const steadyRain = nature('rain', 100);
