import { msg } from '@lingui/core/macro';
import { AppError } from '../../app-error.ts';
import type { CatalogueItem } from '../../catalogue/items.ts';
import { findTrack, type TrackReference } from '../../catalogue/tracks.ts';
import type { Doc } from '../../documents/envelope.ts';
import { charactersOf } from '../../text/characters.ts';
import { MOST_NAME_CHARACTERS, type Playlist } from './playlist.ts';

function isTaken(name: string, others: Doc<Playlist>[]): boolean {
  return others.some(({ data }) => data.name.toLowerCase() === name.toLowerCase());
}

/** The name of a restored playlist: its own, with a number if another has taken it meanwhile. */
export function freeName(name: string, others: Doc<Playlist>[]): string {
  let free = name;
  for (let number = 2; isTaken(free, others); number += 1) {
    const suffix = ` (${number})`;
    free =
      charactersOf(name)
        .slice(0, MOST_NAME_CHARACTERS - suffix.length)
        .join('') + suffix;
  }
  return free;
}

export function checkNameIsFree(name: string, others: Doc<Playlist>[]): void {
  if (isTaken(name, others)) {
    throw new AppError(409, 'duplicateName', msg`You already have a playlist named “${name}”.`);
  }
}

export function checkTrackExists(reference: TrackReference, catalogue: CatalogueItem[]): void {
  const { entityName, entityId } = reference;
  if (!findTrack(catalogue, reference)) {
    const text = msg`The catalogue has no ${entityName} with the entityId ${entityId}.`;
    throw new AppError(404, 'noSuchTrack', text);
  }
}
