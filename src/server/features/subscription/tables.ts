import type { OrderStatus, PaymentMethod } from '#domain/subscription/order.ts';

declare module '../../db/schema.ts' {
  interface Tables {
    quotations: { id: string; years: number; cents: number; currency: string; needsProof: number };
    orders: {
      id: string;
      userId: string;
      /** Counts one user's orders from 1. Only her latest can be pending. */
      number: number;
      quotationId: string;
      /** The quotation's terms when she ordered, which a later change of prices leaves alone. */
      years: number;
      cents: number;
      currency: string;
      paymentMethod: PaymentMethod;
      status: OrderStatus;
      transferProofId: string | null;
      nationalityProofId: string | null;
      checkoutId: string | null;
      reason: string | null;
      /** The Admin who approved or rejected it. */
      decidedBy: string | null;
      decidedAt: number | null;
      createdAt: number;
    };
  }
}
