import type { Preferences } from '../accounts/preferences/kind.ts';
import { type CatalogueItem, itemsOf } from '../catalogue/items.ts';

/** An operator who removes the video must not lock everyone out. With no catalogue it is unknown. */
export function isCalibrated(
  preferences: Pick<Preferences, 'calibrated'> | undefined,
  catalogue: CatalogueItem[] | undefined,
): boolean {
  if (preferences?.calibrated) return true;
  return catalogue !== undefined && itemsOf(catalogue, 'calibration').length === 0;
}

export function needsCalibration({ entityName }: { entityName: string }): boolean {
  return entityName === 'subliminalAudio';
}
