import type { Patch } from 'immer';
import { gone, idTaken, notFound } from '#domain/app-error.ts';
import { applyCommand, checkLimits } from '#domain/documents/apply.ts';
import type { Invocation } from '#domain/documents/call.ts';
import type { Actor, Doc, Permission } from '#domain/documents/envelope.ts';
import { tooManyDocuments } from '#domain/documents/size.ts';
import { jsonBytes, limits } from '#domain/limits.ts';
import type { Db } from '../db/schema.ts';
import { readCatalogue } from '../features/catalogue/store.ts';
import { permissionOf } from './access.ts';
import type { Locked } from './recent.ts';
import { claimIds, countDocuments, listDocuments } from './store.ts';

/** One write of a document, and the patches that lead to it from the version before. */
export interface Write {
  doc: Doc;
  from: string | undefined;
  patches: Patch[];
  /** Whether the document went to the trash, or came out of it. */
  movedTrash: boolean;
  bytesAtMost: number;
}

/** A locked document, which takes several changes in memory and is written once: sync rule 4. */
export class OpenDocument {
  private doc: Doc | undefined;
  private readonly patches: Patch[][] = [];

  private constructor(
    private readonly tx: Db,
    readonly id: string,
    private readonly stored: Doc | undefined,
    private readonly permission: Permission | undefined,
    private readonly hasRow: boolean,
    /** An upper bound on the document's size. */
    private bytesAtMost = 0,
  ) {
    this.doc = stored;
  }

  /** `row` is undefined for a document that is yet to be made. */
  static async of(
    tx: Db,
    id: string,
    row: Locked | undefined,
    userId: string,
  ): Promise<OpenDocument> {
    if (!row) return new OpenDocument(tx, id, undefined, 'owner', false);
    const permission = await permissionOf(tx, userId, row);
    // To a recipient, what is in the owner's trash is as good as purged.
    const mayOpen = permission === 'owner' || (permission && row.deletedAt === null);
    return new OpenDocument(
      tx,
      id,
      mayOpen ? row.doc : undefined,
      permission,
      true,
      row.bytesAtMost,
    );
  }

  /** Applies a command and returns the ids that it claimed. If it throws, nothing has changed. */
  async apply(invocation: Invocation, actor: Actor, guarded: boolean): Promise<string[]> {
    const { command } = invocation;
    if (this.hasRow && command.creates === 'document') throw idTaken(this.id);
    if (!this.permission) throw notFound();
    if (this.hasRow && !this.doc) {
      // A recipient's deletion is refused like an edit, since the owner may yet restore the document.
      if (command.method === 'DELETE' && this.permission === 'owner') return [];
      throw gone();
    }
    const before = this.doc;
    const { doc, patches, newIds } = applyCommand(before, invocation, actor, this.permission);
    if (doc === before) return [];
    this.bytesAtMost += jsonBytes(patches);
    checkLimits(before, doc, this.bytesAtMost);
    if (guarded) await this.checkGuard(invocation, doc);
    const isAdded = doc.deletedAt === null && before?.deletedAt !== null;
    if (isAdded && (await countDocuments(this.tx, doc.ownerId)) >= limits.documents) {
      throw tooManyDocuments();
    }
    const ids = before ? newIds : [doc.id, ...newIds];
    await claimIds(this.tx, this.id, ids);
    this.doc = doc;
    this.patches.push(patches);
    return ids;
  }

  /** What is to be saved, if anything changed. */
  finish(version: string): Write | undefined {
    if (!this.doc || this.doc === this.stored) return undefined;
    const doc = { ...this.doc, version };
    const movedTrash = doc.deletedAt !== (this.stored?.deletedAt ?? null);
    const { stored, patches, bytesAtMost } = this;
    return { doc, from: stored?.version, patches: patches.flat(), movedTrash, bytesAtMost };
  }

  private async checkGuard({ command, input }: Invocation, doc: Doc): Promise<void> {
    if (!command.guard) return;
    const all = await listDocuments(this.tx, doc.ownerId, doc.kind);
    const siblings = all.filter((other) => other.id !== doc.id);
    command.guard(input, { own: doc.data, siblings, catalogue: await readCatalogue(this.tx) });
  }
}
