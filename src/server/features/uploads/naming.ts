import { uploadIdOf, uploadsIn, uploadUrl } from '#domain/uploads/uploads.ts';
import type { Db } from '../../db/schema.ts';
import { documentsHolding, type Lately } from '../../documents/store.ts';

export function uploadIdsIn(value: unknown): string[] {
  return uploadsIn(value).flatMap((url) => uploadIdOf(url) ?? []);
}

/** Each document that names uploads, in its data, trash or conflicts. */
export async function* documentsNamingUploads(
  db: Db,
  only?: Lately,
): AsyncIterable<{ ownerId: string; uploadIds: string[] }> {
  for await (const { ownerId, body } of documentsHolding(db, uploadUrl(''), only)) {
    yield { ownerId, uploadIds: uploadIdsIn(body) };
  }
}
