import { forbidden, notFound } from '#domain/app-error.ts';
import { isBuiltIn } from '#domain/documents/kind.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import type { EntityName } from '#domain/sharing/terms.ts';
import type { Db, Tables } from '../../db/schema.ts';
import { permissionOf } from '../../documents/access.ts';

// Whatever changes who may use a document holds that document's lock, as a write to it does. So a
// write lands before a revocation or is refused after it, and no second user's lock is ever needed.

export interface Entity {
  entityName: EntityName;
  entityId: string;
}

const headColumns = ['id', 'kind', 'ownerId', 'version', 'deletedAt'] as const;
export type Head = Pick<Tables['documents'], (typeof headColumns)[number]> & {
  entityName: EntityName;
};

/** A shareable document without its content, or a 404. */
export async function headOf(db: Db, id: string, { lock = false } = {}): Promise<Head> {
  const query = db.selectFrom('documents').select(headColumns).where('id', '=', id);
  const row = await (lock ? query.forNoKeyUpdate() : query).executeTakeFirst();
  const entityName = row && !isBuiltIn(row) && kindNamed(row.kind)?.sharedAs;
  if (!entityName) throw notFound();
  return { ...row, entityName };
}

/** Throws a 404 unless the user may see who has this entity. In the trash, only its owner may. */
export async function checkReader(
  db: Db,
  userId: string,
  head: Head,
  { entityName }: Entity,
): Promise<void> {
  const isThere =
    head.entityName === entityName && (head.deletedAt === null || head.ownerId === userId);
  if (!isThere || !(await permissionOf(db, userId, head))) throw notFound();
}

/** Runs `work` on an entity that the user owns. A recipient gets 403: she never shares again. */
export function withOwnEntity<T>(
  db: Db,
  userId: string,
  entity: Entity,
  work: (tx: Db, head: Head) => Promise<T>,
): Promise<T> {
  return db.transaction().execute(async (tx) => {
    const head = await headOf(tx, entity.entityId, { lock: true });
    await checkReader(tx, userId, head, entity);
    if (head.ownerId !== userId) throw forbidden();
    return work(tx, head);
  });
}

/** The same, for giving it to someone, which cannot be done while it is in the trash. */
export const withEntityToGive: typeof withOwnEntity = (db, userId, entity, work) =>
  withOwnEntity(db, userId, entity, (tx, head) => {
    if (head.deletedAt !== null) throw notFound();
    return work(tx, head);
  });

/** Locks a share's or a copy's document, for its sender or recipient. Anyone else gets 404. */
export async function lockGiven<Row extends { documentId: string; userId: string }>(
  tx: Db,
  userId: string,
  read: () => Promise<Row | undefined>,
): Promise<{ row: Row; head: Head }> {
  const before = await read();
  const head = before && (await headOf(tx, before.documentId, { lock: true }));
  // It may have changed while the lock was awaited.
  const row = head && (await read());
  if (!row || (row.userId !== userId && head.ownerId !== userId)) throw notFound();
  return { row, head };
}
