import type { Holder } from '#domain/documents/envelope.ts';
import type { AnyKind } from '#domain/documents/kind.ts';
import type { Locale } from '#domain/locale.ts';
import type { CopyEntry, SharedEntry } from '#domain/sharing/share.ts';
import { sharedMarks } from '#domain/sharing/shared-marks.ts';
import type { Caller } from '../../auth/caller.ts';
import type { Db } from '../../db/schema.ts';
import { copiesOfferedTo, personOf, sharesHeldBy } from '../../documents/access.ts';
import { readDocuments } from '../../documents/store.ts';
import { viewContextOf } from '../../documents/view-context.ts';
import type { Head } from './locks.ts';
import type { CopyRow, Offer, ShareRow } from './tables.ts';

type Parties = Pick<SharedEntry, 'owner' | 'accessor'>;
type Named = Pick<Head, 'entityName'>;

function entryOf(row: ShareRow | CopyRow, { entityName }: Named, parties: Parties) {
  const { id, documentId: entityId, approval: approvalFlowStatus } = row;
  return {
    id,
    entityName,
    entityId,
    ...parties,
    createdAt: String(row.createdAt),
    approvalFlowStatus,
  };
}

export function sharedEntryOf(row: ShareRow, named: Named, parties: Parties): SharedEntry {
  const entity = { id: row.documentId };
  return {
    ...entryOf(row, named, parties),
    permission: row.permission,
    entity,
    ...(row.followed === 1 && { followed: true }),
  };
}

export function termsIn({
  title,
  follow,
  startOn,
}: Offer): Pick<CopyEntry, 'title' | 'follow' | 'startOn'> {
  return { title, follow: follow === 1, startOn };
}

export function copyEntryOf(row: CopyRow, named: Named, parties: Parties): CopyEntry {
  return { ...entryOf(row, named, parties), ...termsIn(row) };
}

export async function personWithId(db: Db, id: string): Promise<Parties['owner']> {
  const query = db.selectFrom('users').select(['name', 'email', 'role']).where('id', '=', id);
  return personOf(id, await query.executeTakeFirstOrThrow());
}

export async function partiesOf(
  db: Db,
  { userId }: { userId: string },
  head: Head,
): Promise<Parties> {
  return { owner: await personWithId(db, head.ownerId), accessor: await personWithId(db, userId) };
}

/** What others share with the caller of one kind, newest first, each with its entity as `GET` gives it. */
export async function sharedEntries(
  { db, caller, locale }: { db: Db; caller: Caller; locale: Locale },
  kind: AnyKind | undefined,
): Promise<(SharedEntry & { entity: Holder })[]> {
  const entityName = kind?.sharedAs;
  if (!entityName) return [];
  const { user } = caller;
  const rows = await sharesHeldBy(db, user.id)
    .selectAll('shares')
    .select(['name', 'email', 'role', 'ownerId'])
    .where('kind', '=', kind.name)
    .orderBy('shares.createdAt', 'desc')
    .orderBy('shares.id')
    .execute();
  const ids = rows.map(({ documentId }) => documentId);
  const docs = new Map((await readDocuments(db, ids)).map((doc) => [doc.id, doc]));
  const context = await viewContextOf({ db, caller, locale }, kind);
  const accessor = personOf(user.id, user);
  return rows.flatMap((row) => {
    const { documentId, ownerId } = row;
    const doc = docs.get(documentId);
    const entry = sharedEntryOf(row, { entityName }, { owner: personOf(ownerId, row), accessor });
    const marks = sharedMarks({ ...entry, shareId: entry.id, approval: row.approval });
    return doc ? { ...entry, entity: { ...kind.view(doc, context), ...marks } } : [];
  });
}

/** The copies of one kind that wait for the caller's answer, newest first. */
export async function waitingCopyEntries(
  db: Db,
  { user }: Caller,
  kind: AnyKind | undefined,
): Promise<CopyEntry[]> {
  const entityName = kind?.sharedAs;
  if (!entityName) return [];
  const rows = await copiesOfferedTo(db, user.id)
    .selectAll('copies')
    .select(['ownerId', 'name', 'email', 'role'])
    .where('kind', '=', kind.name)
    .orderBy('copies.createdAt', 'desc')
    .orderBy('copies.id')
    .execute();
  const accessor = personOf(user.id, user);
  return rows.map((row) =>
    copyEntryOf(row, { entityName }, { owner: personOf(row.ownerId, row), accessor }),
  );
}
