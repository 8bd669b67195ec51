import * as v from 'valibot';
import { email, optionalDate, trimmedText } from '#domain/fields.ts';
import { entityName, MOST_RECIPIENTS } from '#domain/sharing/share.ts';
import type { Allowance } from '../../http/rate-limit.ts';

export const entityInput = v.object({ entityName, entityId: v.pipe(trimmedText, v.nonEmpty()) });

export const recipientsInput = v.object({
  ...entityInput.entries,
  accessorEmails: v.pipe(v.array(email), v.nonEmpty(), v.maxLength(MOST_RECIPIENTS)),
});

export const copiesInput = v.object({
  ...recipientsInput.entries,
  follow: v.optional(v.boolean()),
  startOn: v.optional(optionalDate),
  invite: v.optional(v.boolean()),
});

/** Each address that is invited spends one. */
export const inviting: Allowance = {
  name: 'invite',
  minutes: 24 * 60,
  perAccount: 50,
  perAddress: 500,
  perSite: 2000,
};

/** Shares and copies draw on one allowance, since each tells whether an address has an account. */
export const sharing: Allowance = { name: 'share', minutes: 60, perAccount: 60, perAddress: 600 };
