import type { I18n } from '@lingui/core';
import { type Invocation, targetOf } from '#domain/documents/call.ts';
import { makesThing } from '#domain/documents/command.ts';
import { singletonKindOf } from '#domain/documents/registry.ts';
import { asProblem, notFound, Problem, subscriptionNeeded } from '#domain/problem.ts';
import { authorOf, type Caller } from '../auth/caller.ts';
import { gathered } from '../db/gathered.ts';
import type { Db } from '../db/schema.ts';
import { lockUsers } from '../db/user-lock.ts';
import type { Services } from '../services.ts';
import { ChangeKeys, type Outcome } from './change-keys.ts';
import { OpenDocument, type Write } from './open-document.ts';
import type { RecentDocuments } from './recent.ts';
import { documentsOfIds, saveDocuments } from './store.ts';

/** Each has a document in memory until they all commit. */
const MOST_RUNS_TOGETHER = 32;

export type WriteContext = Services & { caller: Caller; i18n: I18n };

export interface ParsedChange {
  key: string | undefined;
  fingerprint: string;
  invocation: Invocation | Problem;
}

/** One user's changes. The run is those at their head that name one document. */
export interface Run {
  context: WriteContext;
  changes: ParsedChange[];
  /** Adds the rules across documents. */
  guarded: boolean;
}

export interface Batch {
  /** In the order of the changes. Shorter than they are if one was answered "later". */
  outcomes: Outcome[];
  /** The documents that the answered changes name, whether or not they changed. */
  touched: Set<string>;
  writes: Write[];
}

/** For each id in use, its document. */
type Homes = Map<string, string>;

const userOf = ({ context }: Run): string => context.caller.user.id;

function targetsOf(run: Run): string[] {
  return run.changes.flatMap(({ invocation }) =>
    invocation instanceof Problem ? [] : targetOf(invocation, userOf(run)),
  );
}

function documentOf({ invocation }: ParsedChange, run: Run, homes: Homes): string | undefined {
  if (invocation instanceof Problem) return undefined;
  const target = targetOf(invocation, userOf(run));
  const isOwnId = invocation.command.creates === 'document' || singletonKindOf(target, userOf(run));
  return isOwnId ? target : homes.get(target);
}

function firstDocumentOf(run: Run, homes: Homes): string | undefined {
  const first = run.changes.find((change) => documentOf(change, run, homes));
  return first && documentOf(first, run, homes);
}

/** Answers a run's changes, in memory. */
async function answer(
  run: Run,
  open: OpenDocument | undefined,
  keys: ChangeKeys,
  homes: Homes,
): Promise<Batch> {
  const { caller, i18n, now, newId } = run.context;
  const author = authorOf(caller);
  const refusal = (problem: Problem): Outcome => {
    return { status: problem.status, error: problem.toBody(i18n) };
  };
  async function apply(invocation: Invocation | Problem, id?: string): Promise<Outcome> {
    if (invocation instanceof Problem) throw invocation;
    if (!id || !open) throw notFound();
    const claimed = await open.apply(invocation, { ...author, now: now() }, run.guarded);
    for (const part of claimed) homes.set(part, id);
    return makesThing(invocation.command)
      ? { status: 201, id: String(invocation.input.id) }
      : { status: 200 };
  }

  const batch: Batch = { outcomes: [], touched: new Set(), writes: [] };
  for (const change of run.changes) {
    const { key, fingerprint, invocation } = change;
    const id = documentOf(change, run, homes);
    if (id && id !== open?.id) break;

    const repeat = key === undefined ? undefined : keys.recall(author.userId, key, fingerprint);
    if (!repeat && !caller.subscribed) {
      batch.outcomes.push(refusal(subscriptionNeeded()));
      break;
    }
    const result = repeat ?? (await apply(invocation, id).catch(asProblem));
    const outcome = result instanceof Problem ? refusal(result) : result;
    if (!repeat && key !== undefined) keys.record(author.userId, key, fingerprint, outcome, now());
    batch.outcomes.push(outcome);
    if (id) batch.touched.add(id);
  }
  const write = open?.finish(newId());
  if (write) batch.writes.push(write);
  return batch;
}

/**
 * Applies runs in one transaction: sync rules 4 and 5. Several never wait for a lock, so they can
 * neither deadlock nor hold each other up: one whose user or document is busy is left out.
 */
async function applyIn(tx: Db, recent: RecentDocuments, runs: Run[]): Promise<Map<Run, Batch>> {
  const ifBusy = runs.length > 1 ? 'skip' : 'wait';
  const users = await lockUsers(tx, runs.map(userOf), ifBusy);
  const ready = runs.filter((run) => ifBusy === 'wait' || users.delete(userOf(run)));
  const keys = await ChangeKeys.load(
    tx,
    ready.map((run) => [userOf(run), run.changes.flatMap(({ key }) => key ?? [])]),
  );
  const homes = await documentsOfIds(tx, ready.flatMap(targetsOf));
  const ids = ready.map((run) => firstDocumentOf(run, homes));
  const rows = await recent.lock(
    tx,
    ids.filter((id) => id !== undefined),
    ifBusy,
  );

  const batches = new Map<Run, Batch>();
  for (const [at, run] of ready.entries()) {
    const id = ids[at];
    const row = id ? rows.get(id) : undefined;
    const wasSkipped = ifBusy === 'skip' && id && !row && [...homes.values()].includes(id);
    if (wasSkipped || (id && ids.indexOf(id) < at)) continue;
    const open = id ? await OpenDocument.of(tx, id, row, userOf(run)) : undefined;
    batches.set(run, await answer(run, open, keys, homes));
  }
  const writes = [...batches.values()].flatMap((batch) => batch.writes);
  await saveDocuments(
    tx,
    writes.map(({ doc }) => doc),
  );
  await keys.save(tx);
  for (const { doc, bytesAtMost } of writes) recent.keep(doc, bytesAtMost);
  return batches;
}

const applyTogether = gathered(async (db, runs: Run[]) => {
  const [first, second] = runs;
  if (!first || !second) return [undefined];
  // After a failure each goes alone, where only the one at fault fails.
  const together = db.transaction().execute((tx) => applyIn(tx, first.context.recent, runs));
  const batches = await together.catch(() => undefined);
  return runs.map((run) => batches?.get(run));
}, MOST_RUNS_TOGETHER);

/** Applies a run, sharing a transaction with other users' runs if it can. */
export async function applyRun(run: Run): Promise<Batch> {
  const { db, recent } = run.context;
  // A commit that seems to fail may have happened, and only a key makes a second try harmless.
  const isRepeatable = run.changes.every(({ key }) => key !== undefined);
  const batch =
    (isRepeatable && (await applyTogether(db, run))) ||
    (await db.transaction().execute((tx) => applyIn(tx, recent, [run]))).get(run);
  if (!batch) throw new Error('A run that waited for its locks was left out');
  return batch;
}
