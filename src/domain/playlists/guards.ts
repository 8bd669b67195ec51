import { msg } from '@lingui/core/macro';
import type { CatalogueItem } from '../catalogue/items.ts';
import { findTrack, type TrackReference } from '../catalogue/tracks.ts';
import type { Doc } from '../documents/envelope.ts';
import { Problem } from '../problem.ts';
import type { Playlist } from './playlist.ts';

export function checkNameIsFree(name: string, others: Doc<Playlist>[]): void {
  if (others.some(({ data }) => data.name.toLowerCase() === name.toLowerCase())) {
    throw new Problem(409, 'duplicateName', msg`You already have a playlist named “${name}”.`);
  }
}

export function checkTrackExists(reference: TrackReference, catalogue: CatalogueItem[]): void {
  const { entityName, entityId } = reference;
  if (!findTrack(catalogue, reference)) {
    const text = msg`The catalogue has no ${entityName} with the entityId ${entityId}.`;
    throw new Problem(404, 'noSuchTrack', text);
  }
}
