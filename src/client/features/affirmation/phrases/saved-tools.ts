import { msg } from '@lingui/core/macro';
import {
  deleteIntention,
  rewordIntention,
  saveIntention,
} from '#domain/affirmation/intentions/commands.ts';
import { intentions } from '#domain/affirmation/intentions/kind.ts';
import {
  deleteSubliminal,
  rewordSubliminal,
  saveSubliminal,
} from '#domain/affirmation/subliminal/commands.ts';
import { subliminals } from '#domain/affirmation/subliminal/kind.ts';

/** What differs between the two lists of her own phrases. */
export const savedTools = {
  intention: {
    kind: intentions,
    save: saveIntention,
    reword: rewordIntention,
    discard: deleteIntention,
    title: msg`Personal intentions`,
    field: msg`New intention`,
    action: msg`Add intention`,
    empty: msg`Write an intention in your own words. It stays here, to send again or to share.`,
  },
  subliminal: {
    kind: subliminals,
    save: saveSubliminal,
    reword: rewordSubliminal,
    discard: deleteSubliminal,
    title: msg`Personal phrases`,
    field: msg`New phrase`,
    action: msg`Add phrase`,
    empty: msg`Write a short phrase in the present tense, one that you can read at a glance.`,
  },
};
