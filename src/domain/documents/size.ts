import { msg } from '@lingui/core/macro';
import { AppError } from '../app-error.ts';
import { jsonBytes, limits, megabytes } from '../limits.ts';
import type { Doc, Holder } from './envelope.ts';
import { childrenOf, type Lists } from './parts.ts';

// Parts are immutable and shared between versions, so each is measured once.
const measured = new WeakMap<Holder, number>();

function bytesOf(lists: Lists, holder: Holder): number {
  let bytes = measured.get(holder);
  if (bytes === undefined) {
    const own = { ...holder };
    for (const list of lists) if (list in own) own[list] = [];
    const children = childrenOf(lists, holder);
    bytes = children.reduce((sum, part) => sum + bytesOf(lists, part) + 1, jsonBytes(own));
    measured.set(holder, bytes);
  }
  return bytes;
}

/** Refuses growth past a size limit. A document that is over one can still shrink. */
export function checkSize(lists: Lists, before: Doc | undefined, after: Doc): void {
  const live = (doc: Doc): number => bytesOf(lists, doc.data);
  const whole = (doc: Doc): number =>
    doc.trash.reduce((sum, item) => sum + bytesOf(lists, item.part) + 1, live(doc)) +
    doc.conflicts.reduce((sum, conflict) => sum + bytesOf([], conflict), 0);
  const passes = (size: (doc: Doc) => number, limit: number): boolean =>
    size(after) > limit && size(after) > (before ? size(before) : 0);

  if (passes(live, limits.documentBytes)) {
    const limit = megabytes(limits.documentBytes);
    throw new AppError(413, 'tooLarge', msg`A document can hold at most ${limit} MB.`);
  }
  if (passes(whole, limits.documentWithTrashBytes)) {
    const limit = megabytes(limits.documentWithTrashBytes);
    throw new AppError(
      413,
      'tooLarge',
      msg`A document and its trash can hold at most ${limit} MB.`,
    );
  }
}

export function tooManyDocuments(): AppError {
  const limit = limits.documents;
  return new AppError(
    422,
    'tooManyDocuments',
    msg`The most documents an account can hold is ${limit}.`,
  );
}
