import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { requiredText } from '../fields.ts';
import { uploadReference } from '../uploads/uploads.ts';

export const paymentMethod = v.picklist(['card', 'bank', 'purchase']);
export type PaymentMethod = v.InferOutput<typeof paymentMethod>;

export const methodLabels = {
  card: msg`Card`,
  bank: msg`Bank transfer`,
  purchase: msg`Bought from the shop`,
};

const terms = { duration: v.number(), price: v.number(), currency: v.string() };
export const orderTerms = v.object(terms);

export const quotation = v.object({ id: v.string(), ...terms, needsProof: v.boolean() });
export type Quotation = v.InferOutput<typeof quotation>;

/**
 * `cancelled` is an order that its customer replaced or withdrew.
 * `refunded` is one whose payment went back, by a refund or a lost dispute.
 */
export const orderStatus = v.picklist(['pending', 'approved', 'rejected', 'cancelled', 'refunded']);
export type OrderStatus = v.InferOutput<typeof orderStatus>;

export const order = v.object({
  id: v.string(),
  quotationId: v.string(),
  ...terms,
  /** `price` is what is left after it. */
  discount: v.nullish(v.object({ percent: v.number(), fullPrice: v.number() })),
  paymentMethod,
  status: orderStatus,
  proveUrl: v.nullable(v.string()),
  nationalityProofUrl: v.nullable(v.string()),
  /** Why it was rejected. */
  reason: v.nullable(v.string()),
  createdAt: v.string(),
});
export type Order = v.InferOutput<typeof order>;

/** An order as an Admin sees it. */
export const queuedOrder = v.object({
  ...order.entries,
  /** Null once her account is deleted. */
  user: v.nullable(
    v.object({
      id: v.string(),
      name: v.string(),
      email: v.string(),
      phone: v.nullable(v.string()),
      country: v.nullable(v.string()),
    }),
  ),
  /** It was paid by card, and no Admin has looked at its proof of nationality yet. */
  proofUnchecked: v.boolean(),
  /** The media type of each proof, by its address. */
  proofTypes: v.record(v.string(), v.string()),
});
export type QueuedOrder = v.InferOutput<typeof queuedOrder>;

export const ORDERS_PER_PAGE = 20;

const proof = v.nullish(v.union([v.literal(''), uploadReference]));

export const orderInput = v.object({
  quotationId: v.pipe(v.union([requiredText(100), v.number()]), v.transform(String)),
  /** The terms that she was shown, with her discount. The order is refused if they have changed. */
  shown: v.optional(orderTerms),
  paymentMethod,
  /** The proof of transfer. */
  proveUrl: proof,
  nationalityProofUrl: proof,
});
export type OrderInput = v.InferOutput<typeof orderInput>;

export const proofMissing = msg`Please upload proof of transfer or of nationality`;

export function proofsNeeded(
  { needsProof }: Pick<Quotation, 'needsProof'>,
  method: PaymentMethod | undefined,
): { transfer: boolean; nationality: boolean } {
  return { transfer: method === 'bank', nationality: needsProof };
}
