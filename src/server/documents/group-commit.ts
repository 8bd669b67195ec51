import type { I18n } from '@lingui/core';
import { asAppError, notFound, AppError, subscriptionNeeded } from '#domain/app-error.ts';
import { type Invocation, targetOf } from '#domain/documents/call.ts';
import { makesThing } from '#domain/documents/command.ts';
import { builtInKindOf } from '#domain/documents/registry.ts';
import { authorOf, type Caller } from '../auth/caller.ts';
import { gathered } from '../db/gathered.ts';
import { lockUsers } from '../db/user-lock.ts';
import type { Services } from '../services.ts';
import { ChangeKeys, type Outcome } from './change-keys.ts';
import { OpenDocuments } from './open-documents.ts';
import { documentsOfIds } from './part-ids.ts';
import { type Write, writeDocuments } from './save.ts';
import { bytesOf, type Head, lockHeads } from './store.ts';

const MOST_GROUPS_TOGETHER = 32;
/** A transaction keeps its documents in memory until it commits. This many bytes of JSON, or one. */
const MOST_OPEN_BYTES = 40_000_000;

export type WriteContext = Services & { caller: Caller; i18n: I18n };

export interface ParsedChange {
  key: string | undefined;
  fingerprint: string;
  invocation: Invocation | AppError;
}

/** One user's changes. As many of the leading ones as fit in memory are applied together. */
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
  return group.changes.flatMap(({ invocation }) => {
    if (invocation instanceof AppError) return [];
    const other = invocation.command.onlyWith?.(invocation.input);
    return [targetOf(invocation, userOf(group)), ...(other ? [other] : [])];
  });
}

function documentOf(
  { invocation }: ParsedChange,
  group: ChangeGroup,
  documentIds: DocumentIds,
): string | undefined {
  if (invocation instanceof AppError) return undefined;
  const target = targetOf(invocation, userOf(group));
  const isOwnId = invocation.command.creates === 'document' || builtInKindOf(target, userOf(group));
  return isOwnId ? target : documentIds.get(target);
}

function documentsOf(group: ChangeGroup, documentIds: DocumentIds): string[] {
  return group.changes.flatMap((change) => documentOf(change, group, documentIds) ?? []);
}

/** What one transaction's groups share. */
interface Shared {
  keys: ChangeKeys;
  documentIds: DocumentIds;
  heads: Map<string, Head>;
  openBytes: number;
}

/** Applies a group's changes in memory and in order, and gives their outcomes. */
async function answer(group: ChangeGroup, open: OpenDocuments, shared: Shared): Promise<Batch> {
  const { caller, i18n, now } = group.context;
  const { keys, documentIds, heads } = shared;
  const author = authorOf(caller);
  const refusal = (error: AppError): Outcome => {
    return { status: error.status, error: error.toBody(i18n) };
  };
  async function apply(invocation: Invocation | AppError, id?: string): Promise<Outcome> {
    if (invocation instanceof AppError) throw invocation;
    if (!id) throw notFound();
    const other = invocation.command.onlyWith?.(invocation.input);
    if (other && !documentIds.has(other)) {
      await open.checkMayEdit(id, author.userId);
      return { status: 200 };
    }
    const claimed = await open.apply(id, invocation, { ...author, now: now() }, group.guarded);
    for (const part of claimed) documentIds.set(part, id);
    return makesThing(invocation.command)
      ? { status: 201, id: String(invocation.input.id) }
      : { status: 200 };
  }

  const batch: Batch = { outcomes: [], touched: new Set(), writes: [] };
  for (const change of group.changes) {
    const { key, fingerprint, invocation } = change;
    const id = documentOf(change, group, documentIds);
    const head = id && !batch.touched.has(id) && heads.get(id);
    if (head) {
      if (shared.openBytes > 0 && shared.openBytes + bytesOf(head) > MOST_OPEN_BYTES) break;
      shared.openBytes += bytesOf(head);
    }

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
  return batch;
}

/**
 * Applies groups in one transaction: sync rules 4 and 5. With several groups it waits for no user
 * and no document, so they cannot deadlock or hold each other up. A group that would have to, or
 * that finds no room, is left out.
 */
function applyAll(services: Services, groups: ChangeGroup[]): Promise<Map<ChangeGroup, Batch>> {
  return writeDocuments(services, async (tx, save) => {
    const ifBusy = groups.length > 1 ? 'skip' : 'wait';
    const users = await lockUsers(tx, groups.map(userOf), ifBusy);
    const ready = groups.filter((group) => ifBusy === 'wait' || users.delete(userOf(group)));
    const keys = await ChangeKeys.load(
      tx,
      ready.map((group) => [userOf(group), group.changes.flatMap(({ key }) => key ?? [])]),
    );
    const documentIds = await documentsOfIds(tx, ready.flatMap(targetsOf));
    const named = ready.flatMap((group) => documentsOf(group, documentIds));
    const heads = new Map((await lockHeads(tx, named, ifBusy)).map((head) => [head.id, head]));
    const busy = new Set([...documentIds.values()].filter((id) => !heads.has(id)));

    const shared = { keys, documentIds, heads, openBytes: 0 };
    const batches = new Map<ChangeGroup, Batch>();
    const edits = [];
    for (const group of ready) {
      const ids = documentsOf(group, documentIds);
      if (ifBusy === 'skip' && ids.some((id) => busy.has(id))) continue;
      for (const id of ids) busy.add(id);
      const open = new OpenDocuments(tx, services.cache, heads);
      const batch = await answer(group, open, shared);
      if (batch.outcomes.length) batches.set(group, batch);
      edits.push(...open.edits());
    }
    await keys.save(tx);
    const writes = await save(edits);
    for (const batch of batches.values()) {
      batch.writes = writes.filter(({ doc }) => batch.touched.has(doc.id));
    }
    return batches;
  });
}

const applyTogether = gathered(async (_, groups: ChangeGroup[]) => {
  const [first, second] = groups;
  if (!first || !second) return [undefined];
  // After a failure each group is tried alone, so that only the one at fault fails.
  const batches = await applyAll(first.context, groups).catch((err: unknown) =>
    first.context.log.warn({ err, groups: groups.length }, 'group commit failed'),
  );
  return groups.map((group) => batches?.get(group));
}, MOST_GROUPS_TOGETHER);

/** Applies a group, sharing a transaction with other users' groups if it can. */
export async function commitGroup(group: ChangeGroup): Promise<Batch> {
  const { context } = group;
  // A commit that seems to fail may have happened, and only a key makes a second try harmless.
  const isRepeatable = group.changes.every(({ key }) => key !== undefined);
  const batch =
    (isRepeatable && (await applyTogether(context.db, group))) ||
    (await applyAll(context, [group])).get(group);
  if (!batch) throw new Error('A group that waited for its locks was left out');
  return batch;
}
