import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { westernDigits } from '../digits.ts';
import { optionalDate, optionalText, requiredNumber, requiredText } from '../fields.ts';

/** What a code is found by: its letters and digits, however they were typed or pasted. */
export function codeKey(typed: string): string {
  return westernDigits(typed.normalize('NFKC'))
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export const codeLimits = { days: 3660, percent: 99, uses: 1_000_000, count: 1000 } as const;

const upTo = (most: number) => v.pipe(requiredNumber(most), v.integer());

/** A code that an Admin words herself. A shorter one would be too easy to guess. */
const ownCode = v.pipe(
  requiredText(40),
  v.metadata({ examples: ['SPRING-20'] }),
  v.toUpperCase(),
  v.regex(/^[A-Z\d-]+$/),
  v.check((code) => codeKey(code).length >= 6),
);

export const codesInput = v.object({
  days: v.nullish(upTo(codeLimits.days)),
  percent: v.nullish(upTo(codeLimits.percent)),
  /** How many accounts can use each code. */
  uses: v.optional(upTo(codeLimits.uses), 1),
  /** The last day, in UTC. */
  until: v.optional(optionalDate, null),
  count: v.optional(upTo(codeLimits.count), 1),
  code: v.nullish(ownCode),
  note: v.optional(optionalText(100), null),
});
export type CodesInput = v.InferOutput<typeof codesInput>;

const terms = {
  days: v.nullable(v.number()),
  percent: v.nullable(v.number()),
  uses: v.number(),
  until: v.nullable(v.string()),
  note: v.nullable(v.string()),
  createdAt: v.string(),
};

export const code = v.object({
  id: v.string(),
  code: v.string(),
  batchId: v.string(),
  ...terms,
  used: v.number(),
  status: v.picklist(['open', 'used', 'expired', 'revoked']),
});
export type Code = v.InferOutput<typeof code>;

export const codeStatusLabels = {
  open: msg`Can be used`,
  used: msg`Used up`,
  expired: msg({ message: 'Expired', context: 'code' }),
  revoked: msg`Revoked`,
};

/** The codes that were made together. */
export const codeBatch = v.object({
  id: v.string(),
  ...terms,
  count: v.number(),
  /** Over all its codes. */
  used: v.number(),
  /** How many of its codes can still be used. */
  open: v.number(),
  /** Set if it has only one. */
  only: v.nullable(code),
});
export type CodeBatch = v.InferOutput<typeof codeBatch>;

export const CODES_PER_PAGE = 20;

/** What `POST /subscription/redeem` gives: days with the new end, or a percentage. */
export const redeemed = v.object({
  days: terms.days,
  percent: terms.percent,
  endDate: v.nullable(v.string()),
});
export type Redeemed = v.InferOutput<typeof redeemed>;
