import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

/** What the screen at each path segment is called. A segment that is not here has no crumb. */
const names = new Map<string, MessageDescriptor>(
  Object.entries({
    portal: msg`Today`,
    upcoming: msg`Upcoming`,
    inbox: msg`Inbox`,
    journal: msg`Journal`,
    start: msg`Starter goals`,
    clients: msg`Clients`,
    comments: msg`Comments`,
    calm: msg`Calm`,
    sleep: msg`Sleep`,
    breathe: msg`Breathing`,
    mixes: msg`Mixes`,
    voice: msg`My voice`,
    settings: msg`Settings`,
    subscription: msg`Subscription`,
    sync: msg`Sync`,
    data: msg`Your data`,
    flight: msg`Ready for the flight`,
    trash: msg`Trash`,
    downloads: msg`Downloads`,
    preparation: msg`Preparation`,
    salplan: msg`Plans`,
    values: msg`Values`,
    purposes: msg`Purposes`,
    visions: msg`Visions`,
    missions: msg`Missions`,
    focus: msg`Focus`,
    affirmation: msg`Affirmation`,
    sendingintention: msg`Sending an intention`,
    createpossibility: msg`Create a possibility`,
    story: msg`Stories`,
    magic: msg`Transfiguration magic`,
    problem: msg`Problem solving`,
    subliminal: msg`Subliminal`,
    clearandprotect: msg`Clear and protect`,
    area: msg`Area`,
    personal: msg`Personal`,
    communication: msg`Communication`,
    healingguide: msg`Healing guide`,
    tapping: msg`Tap chart`,
    '9g': msg`Nine-gamut`,
    symptoms: msg`Symptoms`,
    session: msg`Therapy session`,
    archiveSessions: msg`Session archive`,
    train: msg`Training`,
    learn: msg`Learning`,
    description: msg`How Masar works`,
    review: msg`Review`,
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
    const name = at === 1 && segment === 'focus' ? msg`Focus time` : names.get(segment);
    const path = segments.slice(0, at + 1).join('/');
    // Pure tones and other sources have no landing page of their own.
    return name ? [{ name, path: segment === 'sal-magic' ? '/content/frequency' : path }] : [];
  });
}
