import * as v from 'valibot';
import { email, trimmedText } from '#domain/fields.ts';
import { entityName, MOST_RECIPIENTS } from '#domain/sharing/share.ts';
import type { Allowance } from '../../http/rate-limit.ts';

export const entityInput = v.object({ entityName, entityId: v.pipe(trimmedText, v.nonEmpty()) });

export const recipientsInput = v.object({
  ...entityInput.entries,
  accessorEmails: v.pipe(v.array(email), v.nonEmpty(), v.maxLength(MOST_RECIPIENTS)),
});

/** Shares and copies draw on one allowance, since each tells whether an address has an account. */
export const sharing: Allowance = { name: 'share', minutes: 60, perAccount: 60, perAddress: 600 };
