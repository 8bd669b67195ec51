import * as v from 'valibot';

/** A document's data, or any part inside it. */
export type Holder = Record<string, unknown>;
export type Part = Holder & { id: string };

export function isHolder(value: unknown): value is Holder {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isPart(value: unknown): value is Part {
  return isHolder(value) && typeof value.id === 'string';
}

export const holder = v.custom<Holder>(isHolder);

/** One person on one device. Two of her devices are two authors: neither sees the other offline. */
const author = v.looseObject({
  userId: v.string(),
  deviceId: v.string(),
  name: v.string(),
  deviceName: v.string(),
});
export type Author = v.InferOutput<typeof author>;

/** A value that lost to a later arrival, kept until an editor restores or dismisses it. */
const conflict = v.looseObject({
  /** Null for a field of the document itself. */
  partId: v.nullable(v.string()),
  field: v.string(),
  value: v.unknown(),
  /** What the fields that follow this one held, such as a weight's factors. */
  along: v.optional(holder),
  /** Null for a value that came with its part, or in a merged copy. */
  author: v.nullable(author),
  /** Who wrote the value that the field holds now. */
  winner: author,
  at: v.number(),
});
export type Conflict = v.InferOutput<typeof conflict>;

const trashItem = v.looseObject({
  part: v.custom<Part>(isPart),
  list: v.string(),
  parentId: v.nullable(v.string()),
  /** The part before it, which may be in the trash too, or null for the first. */
  after: v.optional(v.nullable(v.string())),
  /** Its place if `after` is absent, as in format 3, or names a part that was purged. */
  index: v.number(),
  deletedBy: v.string(),
  deletedAt: v.number(),
});
export type TrashItem = v.InferOutput<typeof trashItem>;

export const envelope = v.object({
  id: v.string(),
  kind: v.string(),
  ownerId: v.string(),
  version: v.string(),
  conflicts: v.array(conflict),
  trash: v.array(trashItem),
  createdAt: v.number(),
  updatedAt: v.number(),
  deletedAt: v.nullable(v.number()),
});

/** Who last edited each field, as an index into `authors`. The server keeps it and never sends it. */
export interface Writers {
  authors: Author[];
  /** Keys are `partId.field`, grouped by their first two characters so that an edit copies one group. */
  fields: Record<string, Record<string, number>>;
  /** Whether a copy has been merged in. A copy does not say who wrote its fields. */
  merged?: boolean;
}

export type Doc<Data extends Holder = Holder> = v.InferOutput<typeof envelope> & {
  data: Data;
  writers?: Writers;
};

export type Permission = 'read' | 'update' | 'owner';

/** Who makes a change, and when. The time is only ever displayed: it settles nothing. */
export interface Actor extends Author {
  now: number;
}
