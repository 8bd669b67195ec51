import type { OrderStatus, PaymentMethod } from '#domain/billing/order.ts';

declare module '../../db/schema.ts' {
  interface Tables {
    /** An `amount` is in its currency's minor unit. */
    quotations: { id: string; years: number; amount: number; currency: string; needsProof: number };
    orders: {
      id: string;
      /** Null once her account is deleted. */
      userId: string | null;
      /** Counts one user's orders from 1. Only her latest can be pending. */
      number: number;
      quotationId: string;
      /** The quotation's terms when she ordered, which a later change of prices leaves alone. */
      years: number;
      amount: number;
      currency: string;
      paymentMethod: PaymentMethod;
      status: OrderStatus;
      transferProofId: string | null;
      nationalityProofId: string | null;
      checkoutId: string | null;
      /** Set until Stripe has said that the checkout was paid, or can no longer be. */
      checkoutOpen: number;
      /** When the payment was counted, which happens once. It stays after a refund. */
      paidAt: number | null;
      /** Stripe's id of the payment. */
      paymentId: string | null;
      /** When the years that it added run out. */
      endsAt: number | null;
      reason: string | null;
      /** The Admin who approved or rejected it, or accepted a card order's proof. */
      decidedBy: string | null;
      decidedAt: number | null;
      createdAt: number;
    };
  }
}
