import { sql } from 'kysely';
import type { Doc } from '#domain/documents/envelope.ts';
import { groupBy } from '#domain/group-by.ts';
import { chunks } from '../db/chunks.ts';
import type { Db, Tables } from '../db/schema.ts';
import type { Services } from '../services.ts';
import { indexComments } from './comment-index.ts';
import { diff } from './diff.ts';
import { bodyOf, bytesOf, type Head } from './store.ts';
import { positionOf, versionOf } from './versions.ts';

/** The body is written again once the patches that it lacks pass this share of it, and this size. */
const REWRITE_SHARE = 1 / 8;
const REWRITE_BYTES = 4000;

/** A document as it is stored. Its head is locked. */
export interface Stored {
  head: Head;
  doc: Doc;
}

export interface Edit {
  before: Stored | undefined;
  doc: Doc;
  /**
   * What must leave the database at once: the `past`, which the patches and the older body hold, or
   * `all` the content, so that only the head stays.
   */
  forgets?: 'past' | 'all';
}

/** An edit that was saved. Its `doc` has the new version. */
export type Write = Edit & { head: Head };

export function movedTrash({ before, doc }: Write): boolean {
  return doc.deletedAt !== (before?.doc.deletedAt ?? null);
}

/** What to store for an edit: a patch, a body, or both. */
interface Plan {
  edit: Edit;
  patch?: Pick<Tables['documentPatches'], 'base' | 'redo' | 'undo'>;
  content?: string;
  bodyBytes: number;
  patchBytes: number;
}

function planOf(edit: Edit): Plan {
  const { before, doc, forgets } = edit;
  const whole = (): Plan => {
    const content = JSON.stringify(bodyOf(doc));
    return { edit, content, bodyBytes: Buffer.byteLength(content), patchBytes: 0 };
  };
  if (forgets === 'all') return { edit, bodyBytes: 0, patchBytes: 0 };
  if (forgets || !before) return whole();

  const [old, next] = [bodyOf(before.doc), bodyOf(doc)];
  const redo = JSON.stringify(diff(old, next));
  // Readers are never sent the writers.
  const undo = JSON.stringify(diff(next, { ...old, writers: next.writers }));
  const patch = { base: before.head.version, redo, undo };
  const bytes = Buffer.byteLength(redo) + Buffer.byteLength(undo);
  const { bodyBytes } = before.head;
  const patchBytes = before.head.patchBytes + bytes;
  if (patchBytes <= Math.max(bodyBytes * REWRITE_SHARE, REWRITE_BYTES)) {
    return { edit, patch, bodyBytes, patchBytes };
  }
  // A patch that is no smaller than the document would save a reader nothing.
  return bytes < Math.max(bodyBytes, REWRITE_BYTES) ? { ...whole(), patch } : whole();
}

/**
 * Takes each owner's next version. Her row stays locked until the commit, so her positions commit in
 * order, and a reader who has seen one has seen all before it. A position is at least the time, which
 * lets `cursor.ts` guess across owners.
 */
async function nextVersions(
  services: Services,
  tx: Db,
  plans: Plan[],
): Promise<Map<string, string>> {
  const token = await services.versionToken.in(tx);
  const growth = (plan: Plan): number =>
    bytesOf(plan) - (plan.edit.before ? bytesOf(plan.edit.before.head) : 0);
  const totals = [...groupBy(plans, ({ edit }) => edit.doc.ownerId)]
    .map(([ownerId, own]) => {
      const bytes = own.reduce((sum, plan) => sum + growth(plan), 0);
      return { ownerId, position: services.now(), bytes };
    })
    // In one order, so that two writers cannot deadlock.
    .sort((a, b) => (a.ownerId < b.ownerId ? -1 : 1));
  const taken = await tx
    .insertInto('ownerTotals')
    .values(totals)
    .onConflict((conflict) =>
      conflict.column('ownerId').doUpdateSet({
        position: sql`case when excluded.position > owner_totals.position
          then excluded.position else owner_totals.position + 1 end`,
        bytes: sql`owner_totals.bytes + excluded.bytes`,
      }),
    )
    .returning(['ownerId', 'position'])
    .execute();
  await tx
    .insertInto('versionTokens')
    .values(taken.map(({ ownerId, position }) => ({ ownerId, token, last: position })))
    .onConflict((conflict) =>
      conflict.columns(['ownerId', 'token']).doUpdateSet({ last: sql`excluded.last` }),
    )
    .execute();
  return new Map(taken.map(({ ownerId, position }) => [ownerId, versionOf(token, position)]));
}

function headOf({ edit: { doc, forgets }, bodyBytes, patchBytes }: Plan, version: string): Head {
  const { id, kind, ownerId, createdAt, updatedAt, deletedAt } = doc;
  const oldest = doc.trash.reduce(
    (min, item) => Math.min(min, item.deletedAt),
    deletedAt ?? Infinity,
  );
  const oldestTrashAt = Number.isFinite(oldest) && forgets !== 'all' ? oldest : null;
  const times = { createdAt, updatedAt, deletedAt, oldestTrashAt };
  return {
    id,
    kind,
    ownerId,
    version,
    position: positionOf(version),
    ...times,
    bodyBytes,
    patchBytes,
  };
}

async function saveHeads(tx: Db, heads: Head[]): Promise<void> {
  for (const some of chunks(heads, 100)) {
    await tx
      .insertInto('documents')
      .values(some)
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((column) => ({
          version: column.ref('excluded.version'),
          position: column.ref('excluded.position'),
          updatedAt: column.ref('excluded.updatedAt'),
          deletedAt: column.ref('excluded.deletedAt'),
          oldestTrashAt: column.ref('excluded.oldestTrashAt'),
          bodyBytes: column.ref('excluded.bodyBytes'),
          patchBytes: column.ref('excluded.patchBytes'),
        })),
      )
      .execute();
  }
}

/** Readers keep the patches since the body before, unless this write has none to carry them on. */
async function replaceBody(tx: Db, { edit, patch, content }: Plan, head: Head): Promise<void> {
  const { id: documentId, position } = head;
  if (edit.before) {
    const old = await tx
      .deleteFrom('documentBodies')
      .where('documentId', '=', documentId)
      .returning('position')
      .executeTakeFirstOrThrow();
    await tx
      .deleteFrom('documentPatches')
      .where('documentId', '=', documentId)
      .where('position', '<=', patch ? old.position : position)
      .execute();
  }
  if (content)
    await tx.insertInto('documentBodies').values({ documentId, position, content }).execute();
}

async function save(services: Services, tx: Db, edits: Edit[]): Promise<Write[]> {
  if (edits.length === 0) return [];
  const plans = edits.map(planOf);
  const versions = await nextVersions(services, tx, plans);
  const saved = plans.map((plan) => {
    return { plan, head: headOf(plan, versions.get(plan.edit.doc.ownerId) ?? '') };
  });
  await saveHeads(
    tx,
    saved.map(({ head }) => head),
  );
  await indexComments(
    tx,
    edits.flatMap(({ before, doc }) => (before ? [] : doc)),
  );
  for (const { plan, head } of saved) {
    if (plan.content || !plan.patch) await replaceBody(tx, plan, head);
  }
  const patches = saved.flatMap(({ plan: { patch }, head: { id, position } }) =>
    patch ? { documentId: id, position, ...patch } : [],
  );
  for (const some of chunks(patches, 100))
    await tx.insertInto('documentPatches').values(some).execute();
  return saved.map(({ plan: { edit }, head }) => {
    return { ...edit, head, doc: { ...edit.doc, version: head.version } };
  });
}

/** Stores edits. It locks their owners' totals, so call it once, as late as possible. */
export type Save = (edits: Edit[]) => Promise<Write[]>;

/** A transaction that may write documents. */
export async function writeDocuments<T>(
  services: Services,
  work: (tx: Db, save: Save) => Promise<T>,
): Promise<T> {
  let writes: Write[] = [];
  const result = await services.db
    .transaction()
    .execute((tx) => work(tx, async (edits) => (writes = await save(services, tx, edits))));
  for (const { head, doc, forgets } of writes) {
    services.cache.keep(head, forgets === 'all' ? undefined : doc);
    services.versionToken.committed(head);
  }
  if (writes.length) services.storage.worked();
  return result;
}
