import * as v from 'valibot';
import { requiredText } from '../fields.ts';
import { type CatalogueItem, type ItemOf, itemsOf } from './items.ts';

/** How a document refers to something that plays. */
export const trackReference = v.object({
  entityName: v.picklist(['solfeggio', 'chakra']),
  entityId: requiredText(100),
  trackType: v.optional(v.picklist(['music', 'pure']), 'pure'),
});
export type TrackReference = v.InferOutput<typeof trackReference>;

/** A catalogue item that plays. */
export type Track = ItemOf<'solfeggio' | 'chakra'>;

export function referenceTo(track: Track): TrackReference {
  return { entityName: track.kind, entityId: track.id, trackType: 'pure' };
}

/** Undefined once the track has left the catalogue. */
export function findTrack(
  catalogue: CatalogueItem[],
  reference: { entityName?: unknown; entityId?: unknown },
): Track | undefined {
  return [...itemsOf(catalogue, 'solfeggio'), ...itemsOf(catalogue, 'chakra')].find(
    ({ kind, id }) => kind === reference.entityName && id === reference.entityId,
  );
}
