import { forgetting } from './doer.ts';
import type { Author, Doc } from './envelope.ts';
import { kindNamed } from './registry.ts';
import { renameDoers } from './rename-doers.ts';

/** An author whom the reader is not told of. */
export const someoneElse: Author = { userId: '', deviceId: '', name: '', deviceName: '' };

/** The document with all that this user wrote in it, and nothing that says who she was. */
export function withoutAuthor(named: Doc, userId: string): Doc {
  const doc = renameDoers(named, forgetting(userId));
  const unnamed = (author: Author): Author => (author.userId === userId ? someoneElse : author);
  return {
    ...doc,
    data: kindNamed(doc.kind)?.withoutUser?.(doc.data, userId) ?? doc.data,
    conflicts: doc.conflicts.map((one) => ({
      ...one,
      author: one.author && unnamed(one.author),
      winner: unnamed(one.winner),
    })),
    trash: doc.trash.map((item) => (item.deletedBy === userId ? { ...item, deletedBy: '' } : item)),
    writers: doc.writers && { ...doc.writers, authors: doc.writers.authors.map(unnamed) },
  };
}
