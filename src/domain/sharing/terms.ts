/** What the sharing calls call each kind of document. A kind takes its name with `sharedAs`. */
export const entityNames = [
  'value',
  'wish',
  'message',
  'mission',
  'salplan',
  'poster',
  'film',
  'intention',
] as const;
export type EntityName = (typeof entityNames)[number];

/** How the sharing of one kind differs from the rest. */
export interface Terms {
  /** Every share is `read`, whatever was asked for. */
  readOnly?: boolean;
  /** The recipient must accept a share, and one that is removed stays listed as rejected. */
  needsApproval?: boolean;
  /** The owner can also send each recipient a copy of her own. */
  copies?: boolean;
}

const special: Partial<Record<EntityName, Terms>> = {
  salplan: { copies: true },
  film: { readOnly: true },
  intention: { needsApproval: true },
};

export function termsOf(entityName: EntityName | undefined): Terms {
  return (entityName && special[entityName]) ?? {};
}
