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
      /** The discount that `amount` is after, and the amount before it. */
      codeId: string | null;
      percent: number | null;
      fullAmount: number | null;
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
    /** Money that went back: `amount` at this time, and `total` of this order so far. */
    refunds: { orderId: string; total: number; amount: number; createdAt: number };
    /** What the codes that were made together give: days or a percentage. */
    codeBatches: {
      id: string;
      days: number | null;
      percent: number | null;
      /** Of each code. */
      uses: number;
      /** The last day, in UTC. */
      until: string | null;
      note: string | null;
      createdAt: number;
    };
    /** The id is the `codeKey`. `used` goes on counting an account that is deleted. */
    codes: { id: string; code: string; batchId: string; used: number; revokedAt: number | null };
    codeUses: { userId: string; codeId: string; usedAt: number };
    /** The addresses that have had a trial. A row outlives its account. */
    trials: { emailHash: string };
    /** The last mail that told her of an end, and how many days ahead it was due. */
    endNotices: { userId: string; endsAt: number; days: number };
    /** Names nobody. A lapse is counted here only once the account's own end no longer shows it. */
    subscriptionCounts: {
      month: string;
      event: 'trials' | 'new' | 'renewed' | 'lapsed';
      count: number;
    };
  }
}
