import type { Bilingual } from '../catalogue/bilingual.ts';
import type { CatalogueKind } from '../catalogue/items.ts';

const preparation = { ar: 'التأسيس', en: 'Preparation' };
const affirmation = { ar: 'التوكيد', en: 'Affirmation' };
const frequency = { ar: 'الترددات', en: 'Frequency' };
const gate = { ar: 'البوابات', en: 'Gate' };

/**
 * The kinds whose id is a key by which a screen finds them, with the screen of each key. The names
 * are in both languages at once, since the Admins' log keeps them so. Other items' ids are made up.
 */
export const keysByKind: Partial<Record<CatalogueKind, Record<string, Bilingual>>> = {
  description: {
    prepration: preparation,
    affirmation,
    communication: { ar: 'الإصغاء للجسد', en: 'Communication' },
    frequencies: frequency,
    gates: gate,
  },
  tutorial: {
    preparation,
    affirmation,
    frequency,
    gate,
    tapping: { ar: 'خريطة النقر', en: 'Tap chart' },
    '9g': { ar: 'الخطوات التسع', en: 'Nine-gamut' },
    clear: { ar: 'تنقية المكان', en: 'Clear the area' },
    protect: { ar: 'حماية المكان', en: 'Protect the area' },
  },
  storyTrack: {
    story: { ar: 'القصص', en: 'Stories' },
    magic: { ar: 'من أمنية إلى هدف', en: 'Transfiguration magic' },
  },
};
