import type { I18n } from '@lingui/core';
import { type Call, type Invocation, parseCall, targetOf } from '#domain/documents/call.ts';
import { makesThing } from '#domain/documents/command.ts';
import type { Author } from '#domain/documents/envelope.ts';
import { singletonKindOf } from '#domain/documents/registry.ts';
import {
  asProblem,
  attempt,
  notFound,
  Problem,
  subscriptionNeeded,
  wentWrong,
} from '#domain/problem.ts';
import { meansLater } from '#domain/sync/protocol.ts';
import { withUserLock } from '../db/user-lock.ts';
import type { Caller } from '../features/accounts/caller.ts';
import type { Services } from '../services.ts';
import { readersOf } from './access.ts';
import { ChangeKeys, fingerprintOf, type Outcome } from './change-keys.ts';
import { OpenDocument, type Write } from './open-document.ts';
import { documentsOfIds } from './store.ts';

export interface IncomingChange extends Call {
  key?: string;
  /** What makes a repeat the same request, if that is not the call itself. */
  identity?: unknown;
}

export type WriteContext = Services & { caller: Caller; i18n: I18n };

export interface Batch {
  /** In the order of the changes. Shorter than they are if one was answered "later". */
  outcomes: Outcome[];
  /** The documents that the answered changes name, whether or not they changed. */
  touched: Set<string>;
  writes: Write[];
}

interface Parsed {
  key: string | undefined;
  fingerprint: string;
  invocation: Invocation | Problem;
  target: string;
}

export function authorOf({ user, signIn: { deviceId, deviceName } }: Caller): Author {
  return { userId: user.id, name: user.name, deviceId, deviceName };
}

function parse({ caller, newId }: WriteContext, change: IncomingChange): Parsed {
  const { key, method, path, body, identity } = change;
  const invocation = attempt(() => parseCall(change, newId));
  const target = invocation instanceof Problem ? '' : targetOf(invocation, caller.user.id);
  const fingerprint = fingerprintOf(identity ?? [method, path, body ?? {}]);
  return { key, fingerprint, invocation, target };
}

/** Applies the leading changes that name one document, in one transaction: sync rules 4 and 5. */
function applyRun(context: WriteContext, changes: Parsed[], guarded: boolean): Promise<Batch> {
  const { db, caller, i18n, now, newId } = context;
  const { user } = caller;
  const author = authorOf(caller);
  const refusal = (problem: Problem): Outcome => {
    return { status: problem.status, error: problem.toBody(i18n) };
  };

  return withUserLock(db, user.id, async (tx) => {
    const keys = await ChangeKeys.load(
      tx,
      user.id,
      changes.flatMap(({ key }) => key ?? []),
    );
    const homes = await documentsOfIds(
      tx,
      changes.map(({ target }) => target),
    );
    const batch: Batch = { outcomes: [], touched: new Set(), writes: [] };
    let open: OpenDocument | undefined;

    async function apply(invocation: Invocation | Problem, id?: string): Promise<Outcome> {
      if (invocation instanceof Problem) throw invocation;
      if (!id) throw notFound();
      open ??= await OpenDocument.lock(tx, id, user.id);
      const claimed = await open.apply(invocation, { ...author, now: now() }, guarded);
      for (const part of claimed) homes.set(part, id);
      return makesThing(invocation.command)
        ? { status: 201, id: String(invocation.input.id) }
        : { status: 200 };
    }

    for (const { key, fingerprint, invocation, target } of changes) {
      const command = invocation instanceof Problem ? undefined : invocation.command;
      const isOwnId = command?.creates === 'document' || singletonKindOf(target, user.id);
      const id = isOwnId ? target : homes.get(target);
      if (open && id && id !== open.id) break;

      const repeat = key === undefined ? undefined : keys.recall(key, fingerprint);
      if (!repeat && !caller.subscribed) {
        batch.outcomes.push(refusal(subscriptionNeeded()));
        break;
      }
      const answer = repeat ?? (await apply(invocation, id).catch(asProblem));
      const outcome = answer instanceof Problem ? refusal(answer) : answer;
      if (!repeat && key !== undefined) keys.record(key, fingerprint, outcome, now());
      batch.outcomes.push(outcome);
      if (id) batch.touched.add(id);
    }

    const write = await open?.save(newId());
    if (write) batch.writes.push(write);
    await keys.save(tx);
    return batch;
  });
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
  let runLength = parsed.length;
  while (batch.outcomes.length < parsed.length) {
    const done = batch.outcomes.length;
    try {
      const run = await applyRun(context, parsed.slice(done, done + runLength), guarded);
      batch.outcomes.push(...run.outcomes);
      batch.writes.push(...run.writes);
      for (const id of run.touched) batch.touched.add(id);
    } catch (err) {
      // The run was rolled back. Going one at a time finds the change that is at fault.
      if (runLength > 1) {
        runLength = 1;
        continue;
      }
      context.log.error({ err }, 'change failed');
      batch.outcomes.push({ status: 500, error: wentWrong().toBody(context.i18n) });
    }
    const last = batch.outcomes.at(-1);
    if (last && meansLater(last.status, last.error)) break;
  }

  const readers = new Set<string>();
  const recounted = new Set<string>();
  for (const { doc, movedTrash } of batch.writes) {
    for (const userId of await readersOf(context.db, doc)) {
      readers.add(userId);
      // A share of something in the trash is not counted as unseen.
      if (movedTrash && userId !== doc.ownerId) recounted.add(userId);
    }
  }
  await context.pokes.send([...readers], origin);
  await context.pokes.send([...recounted], origin, 'account');
  return batch;
}
