import { setImmediate } from 'node:timers/promises';
import type { Doc } from '#domain/documents/envelope.ts';
import { jsonBytes, limits } from '#domain/limits.ts';
import { dataSeenBy, seenBy } from '#domain/sharing/seen-by.ts';
import { applyJsonPatch } from '#domain/sync/json-patch.ts';
import type { Access, Operation, SentDocument, SyncReply } from '#domain/sync/protocol.ts';
import type { Db } from '../db/schema.ts';
import type { Services } from '../services.ts';
import { sharedHoldingsOf } from './access.ts';
import { diff } from './diff.ts';
import { type Lack, type Lacking, tagOf } from './lacking.ts';
import { operationsOf, type Step } from './patches.ts';
import { bytesOf } from './store.ts';
import { positionOf } from './versions.ts';

const PAGE_BYTES = 2 * limits.batchBytes;
const READ_AT_ONCE = 50;

export interface Reader {
  userId: string;
  /** Whether she takes conflicts and trash as patches too. */
  usesCursor: boolean;
}

interface Changes {
  base: string | undefined;
  /** The document as it was at `base`. */
  held: Doc;
  ofData: Operation[];
}

/** A document's readers are mostly at one version, so the last answer is kept. */
let last: { doc: Doc; changes: Changes } | undefined;

function changesSince(doc: Doc, steps: Step[]): Changes {
  const base = steps[0]?.base;
  if (last?.doc === doc && last.changes.base === base) return last.changes;
  const held = applyJsonPatch(doc, operationsOf(steps.toReversed()));
  last = { doc, changes: { base, held, ofData: diff({ data: held.data }, { data: doc.data }) } };
  return last.changes;
}

/**
 * A patch is the difference between what she may see now and what she could see then. So it holds
 * nothing that was written and removed in between, and nothing that is hidden from her.
 */
function send(
  doc: Doc,
  access: Access,
  allSteps: Step[],
  { userId, usesCursor }: Reader,
): SentDocument {
  const { data: _data, conflicts, trash, writers: _, ...rest } = doc;
  const head = { ...rest, tag: tagOf(doc.version, access), access };
  const viewOf = (one: Doc) => seenBy(one, userId, access.permission);
  const steps = allSteps.filter(({ position }) => position <= positionOf(doc.version));
  const [first] = steps;
  if (!first || steps.at(-1)?.position !== positionOf(doc.version))
    return { ...head, ...viewOf(doc) };

  const { held, ofData } = changesSince(doc, steps);
  const [before, after] = [dataSeenBy(held, userId), dataSeenBy(doc, userId)];
  if (!usesCursor) return { ...head, ...viewOf(doc), data: undefined, patch: diff(before, after) };
  const base = tagOf(first.base, access);
  if (held.conflicts !== conflicts || held.trash !== trash) {
    return { ...head, base, patches: diff(viewOf(held), viewOf(doc)) };
  }
  const seesAll = before === held.data && after === doc.data;
  return { ...head, base, patches: seesAll ? ofData : diff({ data: before }, { data: after }) };
}

/** A shared document that was written since her access was read may have been unshared first. */
async function accessNow(
  db: Db,
  userId: string,
  lack: Lack,
  doc: Doc,
): Promise<Access | undefined> {
  if (!lack.access.shareId || lack.head.version === doc.version) return lack.access;
  return doc.deletedAt === null
    ? (await sharedHoldingsOf(db, userId, doc.id))[0]?.access
    : undefined;
}

/** Takes from the front of `lacks` as many as are worth reading in one query. */
function takeSome(lacks: Lack[], mostBytes: number): Lack[] {
  let bytes = 0;
  const end = lacks.findIndex(
    ({ head }, at) => (bytes += bytesOf(head)) > mostBytes || at === READ_AT_ONCE,
  );
  return lacks.splice(0, end < 0 ? lacks.length : Math.max(end, 1));
}

/** Sync rule 3: a page of what a device lacks. `touched` are the documents that its changes named. */
export async function pull(
  { db, cache }: Services,
  reader: Reader,
  lacking: Lacking,
  touched: Set<string>,
): Promise<Omit<SyncReply, 'results'>> {
  // A document whose changes were just answered is never left for a later page: the device is
  // about to drop those changes, and would be without their effect until then.
  const isTouched = ({ head }: Lack): number => Number(touched.has(head.id));
  const waiting = lacking.documents.toSorted(
    (a, b) => isTouched(b) - isTouched(a) || b.head.updatedAt - a.head.updatedAt,
  );
  const documents: SentDocument[] = [];
  const removed = [...lacking.removed];
  let hasMovedOn = false;
  let bytes = 0;
  while (waiting[0] && (bytes <= PAGE_BYTES || isTouched(waiting[0]))) {
    if (bytes > 0) await setImmediate();
    const some = takeSome(waiting, PAGE_BYTES - bytes);
    const docs = await cache.read(
      db,
      some.map(({ head }) => head),
    );
    for (const lack of some) {
      const { id, version } = lack.head;
      const doc = docs.get(id);
      const access = doc && (await accessNow(db, reader.userId, lack, doc));
      hasMovedOn ||= doc?.version !== version;
      if (!access) {
        if (lacking.mayHold(id)) removed.push(id);
        continue;
      }
      const sent = send(doc, access, access === lack.access ? lack.steps : [], reader);
      documents.push(sent);
      bytes += sent.data ? bytesOf(lack.head) : jsonBytes(sent);
    }
  }
  const more = waiting.length > 0;
  const cursor = more || hasMovedOn ? null : lacking.cursor;
  return {
    documents,
    removed,
    unknown: lacking.unknown,
    more,
    ...(reader.usesCursor && { cursor }),
  };
}
