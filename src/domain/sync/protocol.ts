import * as v from 'valibot';
import { type ErrorBody, errorBody } from '../app-error.ts';
import { envelope, holder } from '../documents/envelope.ts';
import { limits } from '../limits.ts';
import { person } from '../sharing/share.ts';

/** Sync rule 14. Raise it with every new command or field. */
export const FORMAT = 4;

export const changeKey = v.pipe(
  v.string(),
  v.nonEmpty(),
  v.maxCodePoints(200),
  v.regex(/^[ -~]*$/),
);

const change = v.object({
  key: changeKey,
  method: v.string(),
  path: v.string(),
  body: v.optional(v.unknown()),
});
export type Change = v.InferOutput<typeof change>;

export const syncRequest = v.object({
  userId: v.string(),
  format: v.optional(v.pipe(v.number(), v.integer())),
  changes: v.optional(v.pipe(v.array(change), v.maxLength(limits.batchChanges)), () => []),
  have: v.optional(
    v.pipe(v.record(v.string(), v.string()), v.maxEntries(limits.heldDocuments)),
    () => ({}),
  ),
  /** From the last reply, in place of `have`. Null asks for one. */
  cursor: v.optional(v.nullable(v.pipe(v.string(), v.maxLength(200)))),
  /** Keys whose results the device has stored, and that it will never send again. */
  settled: v.optional(v.pipe(v.array(changeKey), v.maxLength(limits.settledKeys)), () => []),
});

const result = v.object({
  key: v.string(),
  status: v.number(),
  /** The id of what the change made. */
  id: v.optional(v.string()),
  error: v.optional(errorBody),
});
export type Result = v.InferOutput<typeof result>;

export const access = v.looseObject({
  permission: v.picklist(['read', 'update', 'owner']),
  /** Null for her own. For someone else's comment, the id of the plan by which she reads it. */
  shareId: v.nullable(v.string()),
  approval: v.string(),
  owner: person,
  /** Set for a client's plan, which is on her roster and in none of her own lists. */
  followed: v.optional(v.boolean()),
});
export type Access = v.InferOutput<typeof access>;

const operation = v.object({
  op: v.picklist(['add', 'replace', 'remove']),
  path: v.string(),
  value: v.optional(v.unknown()),
});
export type Operation = v.InferOutput<typeof operation>;

// Loose, so that an old app keeps the fields that it does not know.
const head = { ...envelope.entries, tag: v.string(), access };
const patch = v.array(operation);
const absent = v.optional(v.undefined());
const sentDocument = v.union([
  v.looseObject({ ...head, data: holder, patch: absent, patches: absent }),
  v.looseObject({ ...head, data: absent, patch, patches: absent }),
  // For a caller that uses a cursor: `patches` apply to `{data, conflicts, trash}` as held at `base`.
  v.looseObject({
    ...head,
    ...{ data: absent, conflicts: absent, trash: absent, patch: absent },
    base: v.string(),
    patches: patch,
  }),
]);
export type SentDocument = v.InferOutput<typeof sentDocument>;

export const syncReply = v.object({
  results: v.array(result),
  documents: v.array(sentDocument),
  removed: v.array(v.string()),
  unknown: v.array(v.string()),
  more: v.boolean(),
  /** Where the device is once it has stored this reply. Null means that it must send `have`. */
  cursor: v.optional(v.nullable(v.string())),
  /** Changes whenever an Admin changes the catalogue or the settings. */
  edition: v.optional(v.string()),
});
export type SyncReply = v.InferOutput<typeof syncReply>;

/** Sync rule 9: the answers that mean "try again later" rather than "no". */
export function meansLater(status: number, error?: ErrorBody): boolean {
  if (status === 403) return error?.cause === 'subscription';
  return status >= 500 || status === 401 || status === 408 || status === 429;
}

/** How often the poke stream says something, so that both ends can tell that it is alive. */
export const PING_MS = 25_000;
