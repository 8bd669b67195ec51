import type { Preferences } from '#domain/accounts/preferences/kind.ts';
import { plans } from '#domain/plans/kind.ts';
import type { PlanDocument } from '#domain/plans/viewer.ts';
import type { Db } from '../../db/schema.ts';
import { sharedHoldingsOf } from '../../documents/access.ts';
import { readPreferences } from '../../documents/preferences.ts';
import { listDocuments, readDocuments } from '../../documents/store.ts';

export interface Held {
  /** Her own and those shared with her, outside the trash. Those that she follows are not hers. */
  plans: PlanDocument[];
  chosen: Partial<Preferences>;
}

export async function heldBy(db: Db, userId: string): Promise<Held> {
  const holdings = (await sharedHoldingsOf(db, userId)).filter(
    ({ head, access }) => head.kind === plans.name && !access.followed,
  );
  const accessTo = new Map(holdings.map(({ head, access }) => [head.id, access]));
  const all = [
    ...(await listDocuments(db, userId, plans.name)),
    ...(await readDocuments(db, [...accessTo.keys()])),
  ];
  return {
    plans: all.filter(plans.holds).map((doc) => ({ ...doc, access: accessTo.get(doc.id) })),
    chosen: await readPreferences(db, userId),
  };
}
