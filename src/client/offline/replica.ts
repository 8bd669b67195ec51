import { attempt, AppError } from '#domain/app-error.ts';
import { applyCommand, checkLimits } from '#domain/documents/apply.ts';
import { parseCall, targetOf, toCall } from '#domain/documents/call.ts';
import type { Command } from '#domain/documents/command.ts';
import type { Author, Holder } from '#domain/documents/envelope.ts';
import { isCounted, tooManyDocuments } from '#domain/documents/size.ts';
import { limits } from '#domain/limits.ts';
import type { Issue } from '#domain/sync/issue.ts';
import { type OutboxRow, toOutboxRow } from '#domain/sync/outbox-row.ts';
import { type TimedCall, tryCall } from '#domain/sync/replay.ts';
import { Store } from '../state/store.ts';
import type { Confirmed } from './confirmed.ts';
import { isQuotaError, withReopen } from './reopen.ts';
import type { UserDb } from './user-db.ts';
import { permissionIn, type Shown, Views } from './views.ts';

/**
 * A synchronous note of changes on their way to the outbox. It covers a page that closes before the
 * commit, and a full database. A change that comes back twice is harmless: it keeps its key.
 */
export interface Journal {
  note(row: OutboxRow): void;
  remove(key: string): void;
  read(): OutboxRow[];
}

export interface ReplicaContext {
  db: UserDb;
  author: Author;
  now: () => number;
  newId: () => string;
  journal: Journal;
  reuse?: (before: Shown, after: Shown) => Shown;
  /** Called for each change, before it is saved. */
  onChange?: () => void;
  /** Called when changes have reached the outbox. */
  onSaved?: () => void;
}

export interface ReplicaState {
  documents: Map<string, Shown>;
  /** Oldest first, the unsaved ones included. */
  waiting: OutboxRow[];
  /** How many of them have yet to reach the outbox, and why, if that has failed. */
  unsaved: number;
  saveFailure: 'full' | 'broken' | undefined;
  issues: Issue[];
  lastSyncAt: number | undefined;
}

/** The refusal of a change that was queued all the same, and will become a Sync issue. */
export class SetAside extends AppError {}

/** One user's documents in memory: what the server confirmed, with what waits laid over it. */
export class Replica {
  readonly state = new Store<ReplicaState>({
    documents: new Map(),
    waiting: [],
    unsaved: 0,
    saveFailure: undefined,
    issues: [],
    lastSyncAt: undefined,
  });
  /** The documents before the last refresh, for editors that it closes. A change empties this. */
  former: ReadonlyMap<string, Shown> = new Map();
  private readonly views: Views;
  private confirmed = new Map<string, Confirmed>();
  private saved: OutboxRow[] = [];
  private unsaved: OutboxRow[];
  /** Reads and writes take turns, so that a change is never seen in both lists or in neither. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly context: ReplicaContext) {
    this.views = new Views(context.author, context.reuse ?? ((_, after) => after));
    this.unsaved = context.journal.read();
  }

  /**
   * Sync rule 1: shows a command's result at once and queues it. Throws an AppError if it is refused,
   * and only a `SetAside` is queued. `documentId` is needed when the command names only a part.
   */
  run(command: Command, args: Holder, documentId?: string): void {
    const { author, now, newId, journal, onChange } = this.context;
    const call = { ...toCall(command, args), at: now() };
    const invocation = parseCall(call);
    const id = documentId ?? targetOf(invocation, author.userId);
    const before = this.state.get().documents.get(id);
    const actor = { ...author, now: call.at };
    const applied = attempt(() => applyCommand(before, invocation, actor, permissionIn(before)));
    let seen: Shown | undefined;
    if (applied instanceof AppError) {
      // The document or part was deleted or made read-only while she typed. The change is queued
      // anyway, so that her words reach Sync issues.
      seen = this.formerThatTook(id, call);
      if (!seen && ![404, 410].includes(applied.status)) throw applied;
    } else {
      if (applied.doc === before) return;
      checkLimits(before, applied.doc);
      if (
        command.creates === 'document' &&
        isCounted(applied.doc) &&
        this.ownCount() >= limits.documents
      )
        throw tooManyDocuments();
      this.former = new Map();
    }
    const row = toOutboxRow(call, { key: newId(), documentId: id, doc: seen ?? before });
    if (seen) row.seen = seen;
    journal.note(row);
    this.unsaved = [...this.unsaved, row];
    this.views.extend(row, applied instanceof AppError ? before : applied.doc);
    this.publish();
    onChange?.();
    void this.save();
    if (seen && applied instanceof AppError)
      throw new SetAside(applied.status, applied.code, applied.text);
  }

  /** Commits unsaved changes to the outbox. If that fails they stay, shown, for the next try. */
  save(): Promise<void> {
    const { db, journal, onSaved } = this.context;
    return this.inTurn(async () => {
      const rows = this.unsaved;
      if (rows.length === 0) return;
      const add = async (): Promise<OutboxRow[]> => {
        const seqs = await Promise.all(
          // Another tab may have found the same row in the journal, and added it first.
          rows.map((row) => db.outbox.add({ ...row }).catch('ConstraintError', () => undefined)),
        );
        return rows.flatMap((row, at) => (seqs[at] ? { ...row, seq: seqs[at] } : []));
      };
      try {
        const added = await withReopen(db, () => db.transaction('rw', db.outbox, add));
        this.saved = [...this.saved, ...added];
      } catch (error) {
        return this.publish({ saveFailure: isQuotaError(error) ? 'full' : 'broken' });
      }
      this.unsaved = this.unsaved.slice(rows.length);
      for (const { key } of rows) journal.remove(key);
      this.publish({ saveFailure: undefined });
      onSaved?.();
    });
  }

  /** Notes that the waiting changes are in a file, so that the server keeps their keys: sync rule 5. */
  noteInFile(): Promise<void> {
    const { db, journal } = this.context;
    return this.inTurn(async () => {
      this.unsaved = this.unsaved.map((row) => ({ ...row, isInFile: true }));
      for (const row of this.unsaved) journal.note(row);
      await withReopen(db, () => db.outbox.toCollection().modify({ isInFile: true }));
    });
  }

  /** Catches up with the database, which a sync, another tab or the worker has changed. */
  refresh(): Promise<void> {
    const { db } = this.context;
    const read = () =>
      Promise.all([
        db.confirmed.all(),
        db.outbox.toArray(),
        db.issues.toArray(),
        db.times.get('lastSync'),
      ]);
    return this.inTurn(async () => {
      const stores = [...db.confirmed.tables, db.outbox, db.issues, db.times];
      const [confirmed, saved, issues, lastSync] = await withReopen(db, () =>
        db.transaction('r', stores, read),
      );
      this.confirmed = confirmed;
      this.saved = saved;
      this.former = this.state.get().documents;
      this.publish({ issues, lastSyncAt: lastSync?.at });
    });
  }

  private formerThatTook(id: string, call: TimedCall): Shown | undefined {
    const doc = this.former.get(id);
    const by = { author: this.context.author, permission: permissionIn(doc) };
    return doc && !(tryCall(doc, call, by) instanceof AppError) ? doc : undefined;
  }

  private ownCount(): number {
    const all = [...this.state.get().documents.values()];
    return all.filter((doc) => isCounted(doc) && permissionIn(doc) === 'owner').length;
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => undefined);
    return result;
  }

  private publish(rest?: Partial<ReplicaState>): void {
    const waiting = [...this.saved, ...this.unsaved];
    const documents = this.views.build(this.confirmed, waiting);
    this.state.patch({ documents, waiting, unsaved: this.unsaved.length, ...rest });
  }
}
