import { attempt, wentWrong } from '#domain/app-error.ts';
import { type Call, parseCall } from '#domain/documents/call.ts';
import { meansLater } from '#domain/sync/protocol.ts';
import { thenGiveWay } from '../give-way.ts';
import { isOutage } from '../storage-health.ts';
import { pendingRecipientsOf, readersOf } from './access.ts';
import { fingerprintOf } from './change-keys.ts';
import { followUps } from './follow-ups.ts';
import { commitGroup, type Batch, type ParsedChange, type WriteContext } from './group-commit.ts';
import { movedTrash, type Write } from './save.ts';

export interface IncomingChange extends Call {
  key?: string;
  /** What makes a repeat the same request, if that is not the call itself. */
  identity?: unknown;
}

function parse({ newId }: WriteContext, change: IncomingChange): ParsedChange {
  const { key, method, path, body, identity } = change;
  const invocation = attempt(() => parseCall(change, newId));
  return { key, fingerprint: fingerprintOf(identity ?? [method, path, body ?? {}]), invocation };
}

async function tellReaders(
  { db, pokes }: WriteContext,
  writes: Write[],
  origin?: string,
): Promise<void> {
  const readers = new Set<string>();
  const recounted = new Set<string>();
  async function note(write: Write): Promise<void> {
    const { doc } = write;
    const userIds = await readersOf(db, doc);
    for (const userId of userIds) readers.add(userId);
    if (!movedTrash(write)) return;
    // A share of something in the trash is not counted as unseen.
    for (const userId of [...userIds, ...(await pendingRecipientsOf(db, doc.id))]) {
      if (userId !== doc.ownerId) recounted.add(userId);
    }
  }
  await Promise.all(writes.map(note));
  await pokes.send([...readers], origin);
  await pokes.send([...recounted], origin, 'account');
}

/**
 * The one way that documents change on the server. `guarded` adds the rules across documents, and
 * `origin` is a sign-in that needs no poke because the reply tells it everything.
 */
export async function applyChanges(
  context: WriteContext,
  changes: IncomingChange[],
  { guarded = false, origin }: { guarded?: boolean; origin?: string } = {},
): Promise<Batch> {
  const parsed = await thenGiveWay(() => changes.map((change) => parse(context, change)));
  const batch: Batch = { outcomes: [], touched: new Set(), writes: [] };
  let groupLength = parsed.length;
  while (batch.outcomes.length < parsed.length) {
    const done = batch.outcomes.length;
    try {
      const group = await commitGroup({
        context,
        changes: parsed.slice(done, done + groupLength),
        guarded,
      });
      batch.outcomes.push(...group.outcomes);
      batch.writes.push(...group.writes);
      for (const id of group.touched) batch.touched.add(id);
    } catch (err) {
      if (isOutage(err)) throw err;
      // The group was rolled back. Applying its changes one at a time finds the one at fault.
      if (groupLength > 1) {
        groupLength = 1;
        continue;
      }
      context.log.error({ err }, 'change failed');
      batch.outcomes.push({ status: 500, error: wentWrong().toBody(context.i18n) });
    }
    const last = batch.outcomes.at(-1);
    if (last && meansLater(last.status, last.error)) break;
  }

  batch.writes.push(...(await followUps(context, batch.writes)));
  await tellReaders(context, batch.writes, origin);
  return batch;
}
