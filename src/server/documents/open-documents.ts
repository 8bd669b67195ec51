import { forbidden, gone, idTaken, notFound } from '#domain/app-error.ts';
import { comments } from '#domain/clients/comments/kind.ts';
import { applyCommand, checkLimits } from '#domain/documents/apply.ts';
import type { Invocation } from '#domain/documents/call.ts';
import type { Actor, Doc, Permission } from '#domain/documents/envelope.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import { accountFull, tooManyDocuments, wholeSize } from '#domain/documents/size.ts';
import { jsonBytes, limits } from '#domain/limits.ts';
import type { Db } from '../db/schema.ts';
import { readCatalogue } from '../features/catalogue/store.ts';
import { permissionOf } from './access.ts';
import type { DocumentCache } from './cache.ts';
import { checkComment, tooManyComments } from './comment-rules.ts';
import { diff } from './diff.ts';
import { claimIds } from './part-ids.ts';
import type { Edit, Stored } from './save.ts';
import { bodyOf, bytesOf, countDocuments, type Head, listDocuments } from './store.ts';

/** A change up to this size that adds no part, such as a tick, is taken even by a full account. */
const SMALL_EDIT_BYTES = 1000;

interface Open {
  head: Head | undefined;
  stored: Doc | undefined;
  doc: Doc | undefined;
  permission: Permission | undefined;
  /** An upper bound on what the changes have added. */
  growth: number;
}

function isLive(doc: Doc | undefined): number {
  return Number(doc?.deletedAt === null);
}

type Counted = Parameters<typeof countDocuments>[2];

function countedAs(doc: Doc | undefined): Counted {
  return doc?.kind === comments.name ? 'comments' : 'others';
}

/** One user's locked documents, which take changes in memory and are written once: sync rule 4. */
export class OpenDocuments {
  private readonly open = new Map<string, Open>();
  /** How many documents she had outside the trash. */
  private readonly counts: Partial<Record<Counted, number>> = {};

  constructor(
    private readonly tx: Db,
    private readonly cache: DocumentCache,
    /** The documents that exist, of those that the changes name. */
    private readonly heads: Map<string, Head>,
  ) {}

  /** Applies a command and returns the ids that it claimed. If it throws, nothing has changed. */
  async apply(
    id: string,
    invocation: Invocation,
    actor: Actor,
    guarded = false,
  ): Promise<string[]> {
    const { command } = invocation;
    if (command.creates === 'document' && this.heads.has(id)) throw idTaken(id);
    const open = this.open.get(id) ?? (await this.load(id, actor.userId));
    const { head, doc: before, permission } = open;
    if (!permission) throw notFound();
    if (head && !before) {
      // A recipient's deletion is refused like an edit, since the owner may yet restore the document.
      // A comment is the exception, since its author and the plan's owner may both delete it.
      if (command.method === 'DELETE' && (permission === 'owner' || head.kind === comments.name))
        return [];
      throw gone();
    }
    const { doc, newIds } = applyCommand(before, invocation, actor, permission);
    if (doc === before) return [];
    if (comments.holds(doc)) {
      const openPlan = this.open.get(doc.data.planId)?.doc;
      await checkComment(this.tx, { command, doc, userId: actor.userId, openPlan, guarded });
    }
    const added = jsonBytes(before ? diff(bodyOf(before), bodyOf(doc)) : doc);
    checkLimits(before, doc, (head ? bytesOf(head) : 0) + open.growth + added);
    if (guarded) await this.checkGuard(invocation, doc);
    if (isLive(doc) > isLive(before)) await this.checkCount(doc.ownerId, countedAs(doc));
    const ids = before ? newIds : [doc.id, ...newIds];
    if (ids.length || added > SMALL_EDIT_BYTES) await this.checkRoom(before, doc, added);
    await claimIds(this.tx, id, ids);
    open.doc = doc;
    open.growth += added;
    return ids;
  }

  async checkMayEdit(id: string, userId: string): Promise<void> {
    const { permission } = this.open.get(id) ?? (await this.load(id, userId));
    if (!permission) throw notFound();
    if (permission === 'read') throw forbidden();
  }

  /** What is to be saved. */
  edits(): Edit[] {
    return [...this.open.values()].flatMap(({ head, stored, doc }) => {
      const before: Stored | undefined = head && stored && { head, doc: stored };
      return doc && doc !== stored ? { before, doc } : [];
    });
  }

  private async load(id: string, userId: string): Promise<Open> {
    const head = this.heads.get(id);
    const permission = head ? await permissionOf(this.tx, userId, head) : 'owner';
    // To a recipient, what is in the owner's trash is as good as purged.
    const mayOpen = head && (permission === 'owner' || (permission && head.deletedAt === null));
    const stored = mayOpen ? (await this.cache.read(this.tx, [head])).get(id) : undefined;
    const open = { head, stored, doc: stored, permission, growth: 0 };
    this.open.set(id, open);
    return open;
  }

  private sumFor(ownerId: string, amountOf: (open: Open) => number): number {
    const hers = [...this.open.values()].filter(({ doc }) => doc?.ownerId === ownerId);
    return hers.reduce((sum, open) => sum + amountOf(open), 0);
  }

  /** Only its owner makes or restores a document. */
  private async checkCount(ownerId: string, of: Counted): Promise<void> {
    const had = (this.counts[of] ??= await countDocuments(this.tx, ownerId, of));
    const added = this.sumFor(ownerId, ({ stored, doc }) =>
      countedAs(doc) === of ? isLive(doc) - isLive(stored) : 0,
    );
    if (of === 'comments' && had + added >= limits.comments) throw tooManyComments();
    if (of === 'others' && had + added >= limits.documents) throw tooManyDocuments();
  }

  private async checkRoom(before: Doc | undefined, doc: Doc, added: number): Promise<void> {
    const totals = await this.tx
      .selectFrom('ownerTotals')
      .select('bytes')
      .where('ownerId', '=', doc.ownerId)
      .executeTakeFirst();
    const bytes = (totals?.bytes ?? 0) + this.sumFor(doc.ownerId, ({ growth }) => growth) + added;
    if (bytes <= limits.accountBytes) return;
    const lists = kindNamed(doc.kind)?.lists ?? [];
    if (wholeSize(lists, doc).bytes > wholeSize(lists, before).bytes) throw accountFull();
  }

  private async checkGuard({ command, input }: Invocation, doc: Doc): Promise<void> {
    if (!command.guard) return;
    const all = await listDocuments(this.tx, doc.ownerId, doc.kind);
    const siblings = all.filter((other) => other.id !== doc.id);
    command.guard(input, { own: doc.data, siblings, catalogue: await readCatalogue(this.tx) });
  }
}
