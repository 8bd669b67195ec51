import type { I18n } from '@lingui/core';
import { asAppError, notFound, AppError, subscriptionNeeded } from '#domain/app-error.ts';
import { type Invocation, targetOf } from '#domain/documents/call.ts';
import { makesThing } from '#domain/documents/command.ts';
import { singletonKindOf } from '#domain/documents/registry.ts';
import { authorOf, type Caller } from '../auth/caller.ts';
import { gathered } from '../db/gathered.ts';
import type { Db } from '../db/schema.ts';
import { lockUsers } from '../db/user-lock.ts';
import type { Services } from '../services.ts';
import { ChangeKeys, type Outcome } from './change-keys.ts';
import { OpenDocument, type Write } from './open-document.ts';
import type { RecentDocuments } from './recent.ts';
import { documentsOfIds, saveDocuments } from './store.ts';

/** Bounded, because each group keeps a document in memory until all of them commit. */
const MOST_GROUPS_TOGETHER = 32;

export type WriteContext = Services & { caller: Caller; i18n: I18n };

export interface ParsedChange {
  key: string | undefined;
  fingerprint: string;
  invocation: Invocation | AppError;
}

/** One user's changes. The leading ones that name one document are applied together. */
export interface ChangeGroup {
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
type DocumentIds = Map<string, string>;

const userOf = ({ context }: ChangeGroup): string => context.caller.user.id;

function targetsOf(group: ChangeGroup): string[] {
  return group.changes.flatMap(({ invocation }) =>
    invocation instanceof AppError ? [] : targetOf(invocation, userOf(group)),
  );
}

function documentOf(
  { invocation }: ParsedChange,
  group: ChangeGroup,
  documentIds: DocumentIds,
): string | undefined {
  if (invocation instanceof AppError) return undefined;
  const target = targetOf(invocation, userOf(group));
  const isOwnId =
    invocation.command.creates === 'document' || singletonKindOf(target, userOf(group));
  return isOwnId ? target : documentIds.get(target);
}

function firstDocumentOf(group: ChangeGroup, documentIds: DocumentIds): string | undefined {
  const first = group.changes.find((change) => documentOf(change, group, documentIds));
  return first && documentOf(first, group, documentIds);
}

/** Applies a group's changes in memory, and gives their outcomes. */
async function answer(
  group: ChangeGroup,
  open: OpenDocument | undefined,
  keys: ChangeKeys,
  documentIds: DocumentIds,
): Promise<Batch> {
  const { caller, i18n, now, newId } = group.context;
  const author = authorOf(caller);
  const refusal = (error: AppError): Outcome => {
    return { status: error.status, error: error.toBody(i18n) };
  };
  async function apply(invocation: Invocation | AppError, id?: string): Promise<Outcome> {
    if (invocation instanceof AppError) throw invocation;
    if (!id || !open) throw notFound();
    const claimed = await open.apply(invocation, { ...author, now: now() }, group.guarded);
    for (const part of claimed) documentIds.set(part, id);
    return makesThing(invocation.command)
      ? { status: 201, id: String(invocation.input.id) }
      : { status: 200 };
  }

  const batch: Batch = { outcomes: [], touched: new Set(), writes: [] };
  for (const change of group.changes) {
    const { key, fingerprint, invocation } = change;
    const id = documentOf(change, group, documentIds);
    if (id && id !== open?.id) break;

    const repeat = key === undefined ? undefined : keys.recall(author.userId, key, fingerprint);
    if (!repeat && !caller.subscribed) {
      batch.outcomes.push(refusal(subscriptionNeeded()));
      break;
    }
    const result = repeat ?? (await apply(invocation, id).catch(asAppError));
    const outcome = result instanceof AppError ? refusal(result) : result;
    if (!repeat && key !== undefined) keys.record(author.userId, key, fingerprint, outcome, now());
    batch.outcomes.push(outcome);
    if (id) batch.touched.add(id);
  }
  const write = open?.finish(newId());
  if (write) batch.writes.push(write);
  return batch;
}

/**
 * Applies groups in one transaction: sync rules 4 and 5. With several groups it never waits for a
 * lock, so they cannot deadlock or hold each other up. A group whose user or document is locked is
 * left out.
 */
async function applyIn(
  tx: Db,
  recent: RecentDocuments,
  groups: ChangeGroup[],
): Promise<Map<ChangeGroup, Batch>> {
  const ifBusy = groups.length > 1 ? 'skip' : 'wait';
  const users = await lockUsers(tx, groups.map(userOf), ifBusy);
  const ready = groups.filter((group) => ifBusy === 'wait' || users.delete(userOf(group)));
  const keys = await ChangeKeys.load(
    tx,
    ready.map((group) => [userOf(group), group.changes.flatMap(({ key }) => key ?? [])]),
  );
  const documentIds = await documentsOfIds(tx, ready.flatMap(targetsOf));
  const ids = ready.map((group) => firstDocumentOf(group, documentIds));
  const rows = await recent.lock(
    tx,
    ids.filter((id) => id !== undefined),
    ifBusy,
  );

  const batches = new Map<ChangeGroup, Batch>();
  for (const [at, group] of ready.entries()) {
    const id = ids[at];
    const row = id ? rows.get(id) : undefined;
    const wasSkipped = ifBusy === 'skip' && id && !row && [...documentIds.values()].includes(id);
    if (wasSkipped || (id && ids.indexOf(id) < at)) continue;
    const open = id ? await OpenDocument.of(tx, id, row, userOf(group)) : undefined;
    batches.set(group, await answer(group, open, keys, documentIds));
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

const applyTogether = gathered(async (db, groups: ChangeGroup[]) => {
  const [first, second] = groups;
  if (!first || !second) return [undefined];
  // After a failure each group is tried alone, so that only the one at fault fails.
  const together = db.transaction().execute((tx) => applyIn(tx, first.context.recent, groups));
  const batches = await together.catch(() => undefined);
  return groups.map((group) => batches?.get(group));
}, MOST_GROUPS_TOGETHER);

/** Applies a group, sharing a transaction with other users' groups if it can. */
export async function commitGroup(group: ChangeGroup): Promise<Batch> {
  const { db, recent } = group.context;
  // A commit that seems to fail may have happened, and only a key makes a second try harmless.
  const isRepeatable = group.changes.every(({ key }) => key !== undefined);
  const batch =
    (isRepeatable && (await applyTogether(db, group))) ||
    (await db.transaction().execute((tx) => applyIn(tx, recent, [group]))).get(group);
  if (!batch) throw new Error('A group that waited for its locks was left out');
  return batch;
}
