import * as v from 'valibot';

// A log names who did something: the document's owner, a recipient by her id, or someone whom the
// reader is not told of. The owner has no id there, so her history survives an export and an import.

export const OWNER = 'owner';
export const SOMEONE_ELSE = 'other';

export type Doer = string;
export const doer = v.pipe(v.string(), v.regex(/^(owner|other|[\da-f-]{36})$/));

export function doerIn({ ownerId }: { ownerId: string }, userId: string): Doer {
  return ownerId === userId ? OWNER : userId;
}

/** New names for a log's doers. Two renamings with one `key` are equal. */
export interface Renaming {
  key: string;
  to(doer: Doer): Doer;
}

/** What a recipient is shown: the owner and herself. */
export function knownTo(userId: string): Renaming {
  return {
    key: `to ${userId}`,
    to: (one) => (one === OWNER || one === userId ? one : SOMEONE_ELSE),
  };
}

export function forgetting(userId: string): Renaming {
  return { key: `without ${userId}`, to: (one) => (one === userId ? SOMEONE_ELSE : one) };
}

/** For content that one user takes to a document in which she is `next`. Only an owner keeps other names. */
export function carried(former: Doer, next: Doer): Renaming {
  const keepsOthers = former === OWNER && next === OWNER;
  return {
    key: `${former} as ${next}`,
    to: (one) => (one === former ? next : keepsOthers ? one : SOMEONE_ELSE),
  };
}
