import { uploadIdOf, uploadsIn, uploadUrl } from '#domain/uploads/uploads.ts';
import type { Db } from '../../db/schema.ts';
import { documentsMentioning, type Lately } from '../../documents/find-text.ts';

export function uploadIdsIn(value: unknown): string[] {
  return uploadsIn(value).flatMap((url) => uploadIdOf(url) ?? []);
}

/** Each document that names uploads, in its data, trash or conflicts. */
export async function* documentsNamingUploads(
  db: Db,
  only?: Lately,
): AsyncIterable<{ ownerId: string; uploadIds: string[] }> {
  for await (const doc of documentsMentioning(db, uploadUrl(''), only)) {
    yield { ownerId: doc.ownerId, uploadIds: uploadIdsIn(doc) };
  }
}
