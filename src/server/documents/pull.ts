import type { Doc } from '#domain/documents/envelope.ts';
import { limits } from '#domain/limits.ts';
import { seenBy } from '#domain/sharing/seen-by.ts';
import { toJsonPatch } from '#domain/sync/json-patch.ts';
import type { Access, Operation, SentDocument, SyncReply } from '#domain/sync/protocol.ts';
import type { UserRow } from '../auth/users.ts';
import { chunks } from '../db/chunks.ts';
import type { Db } from '../db/schema.ts';
import { type Holding, holdingsOf, sharedHoldingsOf } from './access.ts';
import { fingerprintOf } from './change-keys.ts';
import type { Batch } from './group-commit.ts';
import type { Write } from './open-document.ts';
import { type DocumentRow, fromRow, readRows } from './store.ts';

const PAGE_BYTES = 2 * limits.batchBytes;
const READ_AT_ONCE = 20;

const OWN = '.o';
const SHARED = '.s';

function tagOf(version: string, access: Access): string {
  return access.shareId ? `${version}.${fingerprintOf(access)}${SHARED}` : version + OWN;
}

function versionIn(tag: string): string {
  return tag.split('.')[0] ?? '';
}

function send(doc: Doc, access: Access, userId: string, patch?: Operation[]): SentDocument {
  const { data, writers: _, ...rest } = doc;
  const head = {
    ...rest,
    ...seenBy(doc, userId, access.permission),
    tag: tagOf(doc.version, access),
    access,
  };
  return patch ? { ...head, patch } : { ...head, data };
}

/** The patch from `held` through these writes, if nobody else wrote before or between them. */
function patchThrough(held: string | undefined, writes: Write[]): Operation[] | undefined {
  const unbroken = writes.every(({ from }, at) => from === (writes[at - 1]?.doc.version ?? held));
  return held && unbroken ? toJsonPatch(writes.flatMap((write) => write.patches)) : undefined;
}

/**
 * Sync rule 10: the ids that the device holds at a version which this server never issued to her.
 * An ended share leaves no row: a share's tag with a real version shows that she once had one.
 */
async function unknownIds(
  db: Db,
  have: Record<string, string>,
  holdings: Map<string, Holding>,
  writes: Write[],
): Promise<Set<string>> {
  const wasReplaced = (id: string, version: string): boolean =>
    holdings.has(id) && writes.some(({ doc, from }) => doc.id === id && from === version);
  const doubtful = Object.entries(have)
    .map(([id, tag]) => [id, versionIn(tag)] as const)
    .filter(([id, version]) => holdings.get(id)?.version !== version && !wasReplaced(id, version));
  const unknown = new Set(doubtful.map(([id]) => id));
  const askable = doubtful.filter(
    ([id, version]) =>
      (holdings.has(id) || have[id]?.endsWith(SHARED)) && !(id + version).includes('\0'),
  );
  for (const some of chunks(askable, 100)) {
    const issued = await db
      .selectFrom('documentVersions')
      .select('documentId')
      .where((is) => is.or(some.map(([documentId, version]) => is.and({ documentId, version }))))
      .execute();
    for (const { documentId } of issued) unknown.delete(documentId);
  }
  // A deleted account takes its documents' versions with it.
  for (const some of chunks(askable.map(([id]) => id).filter((id) => !holdings.has(id)))) {
    const erased = db.selectFrom('erasedDocuments').select('id').where('id', 'in', some);
    for (const { id } of await erased.execute()) unknown.delete(id);
  }
  return unknown;
}

/** A shared document that was written since her access was read may have been unshared first. */
async function accessNow(
  db: Db,
  userId: string,
  holding: Holding | undefined,
  { id, version, deletedAt }: DocumentRow,
): Promise<Access | undefined> {
  if (!holding?.access?.shareId || holding.version === version) return holding?.access;
  return deletedAt === null ? (await sharedHoldingsOf(db, userId, id))[0]?.access : undefined;
}

/** Sync rule 3: what a device lacks, given the tags that it has and the batch that it just sent. */
export async function pull(
  db: Db,
  user: UserRow,
  have: Record<string, string>,
  { touched, writes }: Batch,
): Promise<Omit<SyncReply, 'results'>> {
  const held = new Map(Object.entries(have).map(([id, tag]) => [id, versionIn(tag)]));
  const holdings = new Map((await holdingsOf(db, user)).map((one) => [one.id, one]));
  const unknown = await unknownIds(db, have, holdings, writes);
  const removed = [...held.keys()].filter((id) => !unknown.has(id) && !holdings.get(id)?.access);

  const documents: SentDocument[] = [];
  const toRead: string[] = [];
  for (const { id, version, access } of holdings.values()) {
    if (!access || have[id] === tagOf(version, access)) continue;
    const own = writes.filter(({ doc }) => doc.id === id);
    const latest = own.at(-1)?.doc;
    if (latest?.version !== version) toRead.push(id);
    else documents.push(send(latest, access, user.id, patchThrough(held.get(id), own)));
  }

  // A document whose changes were just answered is never left for a later page: the device is
  // about to drop those changes, and would be without their effect until then.
  toRead.sort((a, b) => Number(touched.has(b)) - Number(touched.has(a)));
  let bytes = 0;
  let more = false;
  for (const some of chunks(toRead, READ_AT_ONCE)) {
    more = bytes > PAGE_BYTES && !touched.has(some[0] ?? '');
    if (more) break;
    const rows = await readRows(db, some);
    const byId = new Map(rows.map((row) => [row.id, row]));
    for (const row of some.flatMap((id) => byId.get(id) ?? [])) {
      if (bytes > PAGE_BYTES && !touched.has(row.id)) {
        more = true;
        break;
      }
      const [doc, access] = [fromRow(row), await accessNow(db, user.id, holdings.get(row.id), row)];
      if (doc && access) documents.push(send(doc, access, user.id));
      else if (held.has(row.id) && !unknown.has(row.id)) removed.push(row.id);
      bytes += row.body?.length ?? 0;
    }
  }
  return { documents, removed, unknown: [...unknown], more };
}
