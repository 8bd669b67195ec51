import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { decimalsOf, isCurrency } from '../billing/money.ts';
import { readNumber } from '../text/numbers.ts';

const typedNumber = v.pipe(
  v.union([v.number(), v.string()]),
  v.transform(String),
  v.transform(readNumber),
);

export const quotationInput = v.object({
  duration: typedNumber,
  price: typedNumber,
  currency: v.pipe(v.string(), v.trim(), v.toUpperCase()),
  needsProof: v.optional(v.boolean(), false),
});
export type QuotationInput = v.InferOutput<typeof quotationInput>;

/** High enough for rials and dong, and low enough for four decimals to stay exact. */
const MOST_PRICE = 1e10;

/** What is wrong with each field. */
export function quotationFaults({
  duration,
  price,
  currency,
}: QuotationInput): Partial<Record<keyof QuotationInput, MessageDescriptor>> {
  const decimals = decimalsOf(currency);
  const isPrice = price > 0 && price < MOST_PRICE && Number(price.toFixed(decimals)) === price;
  return {
    ...(!(Number.isInteger(duration) && duration >= 1 && duration <= 50) && {
      duration: msg`The length must be a whole number of years, from 1 to 50.`,
    }),
    ...(!isPrice && {
      price: Number.isNaN(price)
        ? msg`Write the price as a plain number, such as 1500 or 12.5.`
        : msg`The price must be above zero and below ten billion. The most decimals allowed in this currency is ${decimals}.`,
    }),
    ...(!isCurrency(currency) && {
      currency: msg`The currency must be a three-letter code, such as USD, SAR or KWD.`,
    }),
  };
}
