import * as v from 'valibot';
import { entityNames } from './terms.ts';

export const ADMIN_ROLE_ID = 2;
export const MEMBER_ROLE_ID = 1;
/** The most addresses in one call. */
export const MOST_RECIPIENTS = 200;

export const entityName = v.picklist(entityNames);

export const sharePermission = v.picklist(['read', 'update']);
export type SharePermission = v.InferOutput<typeof sharePermission>;

export const approval = v.picklist(['NO_NEED', 'NEEDS_APPROVAL', 'APPROVED', 'REJECTED']);
export type Approval = v.InferOutput<typeof approval>;

/** `roleId` is absent from what a device stored before sharing existed. */
export const person = v.looseObject({
  id: v.string(),
  name: v.string(),
  email: v.string(),
  roleId: v.optional(v.number()),
});
export type Person = v.InferOutput<typeof person>;

/** One document given to one person: as a share, or as a copy. */
const given = {
  id: v.string(),
  entityName,
  entityId: v.string(),
  owner: person,
  accessor: person,
  /** Epoch milliseconds, as text. */
  createdAt: v.string(),
  approvalFlowStatus: approval,
};

const sharedEntry = v.looseObject({
  ...given,
  permission: sharePermission,
  /** Set if the recipient gave this plan as a programme, and follows it. */
  followed: v.optional(v.boolean()),
});
export type SharedEntry = v.InferOutput<typeof sharedEntry>;

/** A copy's terms. They are absent from what a device stored before programmes existed. */
const offered = {
  title: v.string(),
  /** Whether its sender asks to follow it. Once it is accepted, whether she was allowed to. */
  follow: v.optional(v.boolean()),
  startOn: v.optional(v.nullable(v.string())),
};

export const copyEntry = v.looseObject({ ...given, ...offered });
export type CopyEntry = v.InferOutput<typeof copyEntry>;

/** A copy that its sender gave to an address. It is `INVITED` until the address has an account. */
export const sentOffer = v.object({
  id: v.string(),
  email: v.string(),
  accountId: v.nullable(v.string()),
  ...offered,
  status: v.picklist([...approval.options, 'INVITED']),
  acceptedAs: v.nullable(v.string()),
  createdAt: v.number(),
});
export type SentOffer = v.InferOutput<typeof sentOffer>;

export const sharedWith = v.object({
  sharedItems: v.array(sharedEntry),
  sentCopies: v.array(copyEntry),
  /** Absent if there are none. */
  invitations: v.optional(v.array(sentOffer)),
  /** How many of each there are, whatever `search` and `limit` left out. */
  sharedCount: v.number(),
  copiesCount: v.number(),
  lastSharedByAdminToAllCount: v.number(),
  lastSharedByAdminToAllTimestamp: v.nullable(v.number()),
  /** A percentage, to two decimals. */
  acceptanceRate: v.number(),
});
export type SharedWith = v.InferOutput<typeof sharedWith>;

/** One of the caller's own documents, and how many people have it or are offered a copy. */
export const givenEntity = v.object({
  entityName,
  entityId: v.string(),
  people: v.number(),
  /** Absent if nobody follows it. */
  followers: v.optional(v.array(v.object({ shareId: v.string(), person }))),
});
export type GivenEntity = v.InferOutput<typeof givenEntity>;

export const bulkResult = v.object({
  validAccessorEmails: v.array(v.string()),
  alreadySharedAccessorEmails: v.array(v.string()),
  invalidAccessorEmails: v.array(v.string()),
  /** Only for a call with `invite`. */
  invitedEmails: v.optional(v.array(v.string())),
});
export type BulkResult = v.InferOutput<typeof bulkResult>;

export const toAllResult = v.object({ newSharesCount: v.number(), alreadySharedCount: v.number() });
export type ToAllResult = v.InferOutput<typeof toAllResult>;

export const notifications = v.array(v.object({ name: v.string(), count: v.number() }));
export type Notifications = v.InferOutput<typeof notifications>;
