import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { CatalogueItem } from '../catalogue/items.ts';
import { tracksIn } from '../catalogue/tracks.ts';
import { sectionOf } from '../communication/healing/body.ts';

interface Place {
  label: MessageDescriptor;
  href: string;
}

const affirmation = '/content/affirmation';
const guide = '/content/communication/healingguide';

/** Where an item is shown. Undefined for what has no place of its own, such as a category. */
export function placeOf(item: CatalogueItem): Place | undefined {
  const open = `?open=${encodeURIComponent(item.id)}`;
  const heard = (label: MessageDescriptor): Place | undefined => {
    const [track] = tracksIn(item);
    return track && { label, href: track.href };
  };
  switch (item.kind) {
    case 'solfeggio':
      return heard(msg`Solfeggio`);
    case 'chakra':
      return heard(msg`Chakras`);
    case 'wave':
      return item.categoryId && item.imageUrl ? heard(msg`Waves`) : undefined;
    case 'pureTone':
      return heard(msg`Pure tones`);
    case 'otherSource':
      return heard(msg`Other sources`);
    case 'balance':
      return heard(msg`Balance gate`);
    case 'manifestation':
      return heard(msg`Manifestation gate`);
    case 'subliminalAudio':
      return heard(msg`Subliminal`);
    case 'subliminalVideo':
      return { label: msg`Subliminal`, href: `${affirmation}/subliminal?idx=1` };
    case 'subliminalPhrase':
      return { label: msg`Subliminal`, href: `${affirmation}/subliminal${open}&idx=2` };
    case 'intention':
      return { label: msg`Intention`, href: `${affirmation}/sendingintention${open}` };
    case 'protection':
      return { label: msg`Clear and protect`, href: `${affirmation}/clearandprotect/personal` };
    case 'faq':
      return { label: msg`FAQ`, href: `/content/${item.isSalMagicFAQ ? 'sal-magic/' : ''}faq` };
    case 'guide':
      return { label: msg`User’s guide`, href: item.screen };
    case 'condition': {
      const body = [item.gender === 'male' ? 'male' : 'female', sectionOf(item.organ), item.organ];
      return { label: msg`Symptoms`, href: `${guide}/symptoms/${body.join('/')}${open}` };
    }
    case 'therapyCase':
      return { label: msg`Therapy session`, href: `${guide}/session${open}` };
    case 'tapPoint':
      return { label: msg`Tap chart`, href: `${guide}/tapping` };
    case 'gamutStep':
      return { label: msg`Nine-gamut`, href: `${guide}/9g` };
    case 'training':
      return { label: msg`Training`, href: `/content/train${open}` };
    case 'learning':
      return { label: msg`Learning`, href: `/content/learn${open}` };
    default:
      return undefined;
  }
}
