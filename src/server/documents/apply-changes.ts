import { attempt, wentWrong } from '#domain/app-error.ts';
import { type Call, parseCall } from '#domain/documents/call.ts';
import { meansLater } from '#domain/sync/protocol.ts';
import { pendingRecipientsOf, readersOf } from './access.ts';
import { fingerprintOf } from './change-keys.ts';
import { followUps } from './follow-ups.ts';
import { commitGroup, type Batch, type ParsedChange, type WriteContext } from './group-commit.ts';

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

/**
 * The one way that documents change on the server. `guarded` adds the rules across documents, and
 * `origin` is a sign-in that needs no poke because the reply tells it everything.
 */
export async function applyChanges(
  context: WriteContext,
  changes: IncomingChange[],
  { guarded = false, origin }: { guarded?: boolean; origin?: string } = {},
): Promise<Batch> {
  const parsed = changes.map((change) => parse(context, change));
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
  const readers = new Set<string>();
  const recounted = new Set<string>();
  for (const { doc, movedTrash } of batch.writes) {
    for (const userId of await readersOf(context.db, doc)) {
      readers.add(userId);
      // A share of something in the trash is not counted as unseen.
      if (movedTrash && userId !== doc.ownerId) recounted.add(userId);
    }
    if (movedTrash)
      for (const id of await pendingRecipientsOf(context.db, doc.id)) recounted.add(id);
  }
  await context.pokes.send([...readers], origin);
  await context.pokes.send([...recounted], origin, 'account');
  return batch;
}
