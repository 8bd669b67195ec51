import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

/** What the screen at each path segment is called. A segment that is not here has no crumb. */
const names = new Map<string, MessageDescriptor>(
  Object.entries({
    portal: msg`Home`,
    settings: msg`Settings`,
    subscription: msg`Subscription`,
    sync: msg`Sync`,
    trash: msg`Trash`,
    downloads: msg`Downloads`,
    preparation: msg`Preparation`,
    salplan: msg`Plans`,
    frequency: msg`Frequency`,
    waves: msg`Waves`,
    solfeggio: msg`Solfeggio`,
    chakras: msg`Chakras`,
    'sal-magic': msg`Frequency`,
    'pure-tones': msg`Pure tones`,
    'other-sources': msg`Other sources`,
    gate: msg`Gate`,
    balancegate: msg`Balance gate`,
    transfigurationgate: msg`Manifestation gate`,
    playlists: msg`Playlists`,
    faq: msg`FAQ`,
    't&c': msg`Terms and conditions`,
  }),
);

export interface Place {
  name: MessageDescriptor;
  path: string;
}

/** The named places on the way to `pathname`, outermost first. */
export function placesOn(pathname: string): Place[] {
  const segments = pathname.split('/');
  return segments.slice(0, 5).flatMap((segment, at) => {
    const name = names.get(segment);
    const path = segments.slice(0, at + 1).join('/');
    // Pure tones and other sources have no landing page of their own.
    return name ? [{ name, path: segment === 'sal-magic' ? '/content/frequency' : path }] : [];
  });
}
