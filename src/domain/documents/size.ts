import { msg } from '@lingui/core/macro';
import { AppError } from '../app-error.ts';
import { comments } from '../clients/comments/kind.ts';
import { jsonBytes, limits, megabytes } from '../limits.ts';
import { type Doc, type Holder, isHolder } from './envelope.ts';
import type { AnyKind } from './kind.ts';
import { childrenOf, type Lists, listOf } from './parts.ts';

interface Size {
  bytes: number;
  parts: number;
}

/** A part holds at least its id, so a document of up to this many bytes is within every size limit. */
export const SURELY_SMALL_BYTES = Math.min(limits.documentBytes, limits.documentParts * 45);

// Parts are immutable and shared between versions, so each is measured once.
const measured = new WeakMap<Holder, Size>();

function withParts(lists: Lists, start: Size, parts: Holder[]): Size {
  const total = { ...start };
  for (const part of parts) {
    const size = sizeOf(lists, part);
    total.bytes += size.bytes + 1;
    total.parts += size.parts + 1;
  }
  return total;
}

function sizeOf(lists: Lists, holder: Holder): Size {
  let size = measured.get(holder);
  if (!size) {
    const own = { ...holder };
    for (const list of lists) if (list in own) own[list] = [];
    size = withParts(lists, { bytes: jsonBytes(own), parts: 0 }, childrenOf(lists, holder));
    measured.set(holder, size);
  }
  return size;
}

/** With its trash and conflicts. */
export function wholeSize(lists: Lists, doc: Doc | undefined): Size {
  if (!doc) return { bytes: 0, parts: 0 };
  const deleted = doc.trash.map(({ part }) => part);
  const { bytes, parts } = withParts(lists, sizeOf(lists, doc.data), deleted);
  return { bytes: doc.conflicts.reduce((sum, one) => sum + sizeOf([], one).bytes, bytes), parts };
}

function tooManyParts(): AppError {
  const limit = limits.documentParts;
  const text = msg`The most items a document and its trash can hold is ${limit}.`;
  return new AppError(413, 'tooLarge', text);
}

/** A change that adds no more than this, such as a tick or an amount, may pass a limit by `TICK_ROOM`. */
const TICK_BYTES = 150;
const TICK_ROOM = 1_500_000;

/** Refuses growth past a size limit. A document that is over one can still shrink. */
export function checkSize(lists: Lists, before: Doc | undefined, after: Doc): void {
  const passes = (was: number, is: number, limit: number): boolean =>
    is > was && is > limit + (is - was <= TICK_BYTES ? TICK_ROOM : 0);
  const live = (doc?: Doc): number => (doc ? sizeOf(lists, doc.data).bytes : 0);
  const [was, is] = [wholeSize(lists, before), wholeSize(lists, after)];

  if (passes(live(before), live(after), limits.documentBytes)) {
    const limit = megabytes(limits.documentBytes);
    throw new AppError(413, 'tooLarge', msg`A document can hold at most ${limit} MB.`);
  }
  if (passes(was.bytes, is.bytes, limits.documentWithTrashBytes)) {
    const limit = megabytes(limits.documentWithTrashBytes);
    throw new AppError(
      413,
      'tooLarge',
      msg`A document and its trash can hold at most ${limit} MB.`,
    );
  }
  if (is.parts > Math.max(was.parts, limits.documentParts)) throw tooManyParts();
}

/** The parts in this list, or in all of them, at any depth. It may be given what is not valid. */
export function countParts(lists: Lists, holder: unknown, only?: string): number {
  if (!isHolder(holder)) return 0;
  if (only && only in holder) return listOf(holder, only).length;
  let count = 0;
  for (const list of lists) {
    for (const part of listOf(holder, list)) count += Number(!only) + countParts(lists, part, only);
  }
  return count;
}

/**
 * Refuses a body with far too many parts, before the work of validating it. If some are `trashed`,
 * there is no telling yet how many of each list will stay.
 */
export function checkPartCount(kind: AnyKind, body: Holder, trashed = 0): void {
  const total = countParts(kind.lists, body);
  if (total <= limits.planActions) return;
  if (!trashed) kind.checkCounts?.((list) => countParts(kind.lists, body, list));
  if (total > limits.documentParts) throw tooManyParts();
}

/** Whether it counts towards `limits.documents`. */
export function isCounted(doc: Doc | undefined): boolean {
  return doc?.deletedAt === null && !comments.holds(doc);
}

export function tooManyDocuments(): AppError {
  const limit = limits.documents;
  return new AppError(
    422,
    'tooManyDocuments',
    msg`The most documents an account can hold is ${limit}.`,
  );
}

export function accountFull(): AppError {
  const [limit, days] = [megabytes(limits.accountBytes), limits.trashDays];
  const text = msg`An account’s documents can total at most ${limit} MB. What is in the trash counts for its ${days} days there.`;
  return new AppError(413, 'accountFull', text);
}
