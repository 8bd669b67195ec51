import * as v from 'valibot';
import { id, requiredText } from '../../fields.ts';

/** The largest time that a Date can hold. */
const LAST_DATE_MS = 8.64e15;

/** One plan's place in a folder. */
const entryContent = v.object({
  id: v.pipe(v.string(), v.regex(/^[\da-f-]{36}(_[\da-f-]{36})?$/i)),
  planId: id,
  joinedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE_MS)),
});

export const folderName = requiredText();

const folderContent = v.object({
  id,
  name: folderName,
  entries: v.optional(v.array(entryContent), () => []),
});

export const foldersContent = v.object({ folders: v.optional(v.array(folderContent), () => []) });

export type FolderEntry = v.InferOutput<typeof entryContent>;
export type Folder = v.InferOutput<typeof folderContent>;
export type Folders = v.InferOutput<typeof foldersContent>;

/** The specified move carries no id, so every device and the server derive the same one. */
export function entryId(folderId: string, planId: string): string {
  return `${folderId}_${planId}`;
}

export interface Placement {
  folderId: string;
  joinedAt: number;
}

/** By plan id. A restored folder may name a plan that has moved since: the later move stands. */
export function placementsOf({ folders }: Folders): Map<string, Placement> {
  const placements = new Map<string, Placement>();
  for (const { id: folderId, entries } of folders) {
    for (const { planId, joinedAt } of entries) {
      const other = placements.get(planId);
      if (!other || other.joinedAt < joinedAt) placements.set(planId, { folderId, joinedAt });
    }
  }
  return placements;
}

/** A plan's folder, as `GET` gives it. */
export function groupFields(
  data: Folders | undefined,
  planId: string,
): { groupId: string | null; groupJoinedAt: string | null } {
  const place = data && placementsOf(data).get(planId);
  if (!place) return { groupId: null, groupJoinedAt: null };
  return { groupId: place.folderId, groupJoinedAt: new Date(place.joinedAt).toISOString() };
}
