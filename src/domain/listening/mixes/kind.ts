import { msg } from '@lingui/core/macro';
import type { CatalogueItem } from '../../catalogue/items.ts';
import type { Doc } from '../../documents/envelope.ts';
import { defineKind, viewHead } from '../../documents/kind.ts';
import { type Mix, mixContent } from './mix.ts';
import { type PlayedMix, playedMix, requestFor } from './playable.ts';

export const mixes = defineKind<Mix>({
  name: 'mix',
  label: msg`Mix`,
  path: '/mix',
  content: mixContent,
  parts: {},
  fields: { name: msg`Name` },
  silentFields: ['layers'],
  unsearched: ['layers'],
  title: (mix) => mix.name,
  link: (id) => `/content/mixes?open=${id}`,
  view: (doc) => ({ ...viewHead(doc), ...doc.data }),
});

export function playedDocument({ id, data }: Doc<Mix>, catalogue: CatalogueItem[]): PlayedMix {
  return playedMix(requestFor(data, id, '/content/mixes'), catalogue);
}
