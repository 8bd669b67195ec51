import { msg } from '@lingui/core/macro';
import type { CatalogueItem } from '../../catalogue/items.ts';
import { defineKind, viewHead } from '../../documents/kind.ts';
import {
  keyOfCopy,
  type PlayedMix,
  playedMix,
  requestFor,
} from '../../listening/mixes/playable.ts';
import { type Story, storyContent } from './story.ts';

const SCREEN = '/content/affirmation/createpossibility/story';

export function mixOf(
  { mix }: Pick<Story, 'mix'>,
  catalogue: CatalogueItem[],
): PlayedMix | undefined {
  return mix ? playedMix(requestFor(mix, keyOfCopy(mix), SCREEN), catalogue) : undefined;
}

export const stories = defineKind<Story>({
  name: 'story',
  label: msg`Story`,
  path: '/story',
  content: storyContent,
  parts: {},
  fields: { name: msg`Name`, duration: msg`Minutes`, imageUrl: msg`Picture` },
  silentFields: ['mix'],
  unsearched: ['mix'],
  tracks: (story, catalogue) => [mixOf(story, catalogue) ?? []].flat(),
  title: (story) => story.name,
  link: (id) => `${SCREEN}?open=${id}`,
  view: (doc) => ({ ...viewHead(doc), ...doc.data }),
});
