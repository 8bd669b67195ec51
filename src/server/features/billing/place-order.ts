import { isDeepStrictEqual } from 'node:util';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { AppError } from '#domain/app-error.ts';
import { discounted, discountedAmount, formatPrice } from '#domain/billing/money.ts';
import { type OrderInput, orderTerms, proofMissing, proofsNeeded } from '#domain/billing/order.ts';
import { withUserLock } from '../../db/user-lock.ts';
import { ownUpload } from '../uploads/store.ts';
import { refuseIfPaid } from './card-payments.ts';
import { closeCheckout, type Customer, startCheckout } from './checkout.ts';
import { heldDiscounts } from './codes/store.ts';
import { announceOrder, mailAdmins } from './order-notices.ts';
import { latestOrder, type OrderRow, quotationView } from './orders.ts';

function priceChanged(price: string): AppError {
  const text = msg`This subscription has changed, and now costs ${price}. Nothing was ordered: check it, and subscribe again.`;
  return new AppError(409, 'priceChanged', text);
}

/** Makes an order on the server's own prices, less her discount. It replaces the caller's pending one. */
export async function placeOrder(
  context: Customer,
  { quotationId, shown, paymentMethod, proveUrl, nationalityProofUrl }: OrderInput,
): Promise<{ order: OrderRow; url: string | null }> {
  const { db, caller, newId, now, locale } = context;
  const userId = caller.user.id;
  const quotation = await db
    .selectFrom('quotations')
    .selectAll()
    .where('id', '=', quotationId)
    .executeTakeFirst();
  if (!quotation)
    throw new AppError(400, 'noSuchQuotation', msg`This subscription is not offered.`);
  await refuseIfPaid(context, await latestOrder(db, userId));
  const [discount] = await heldDiscounts(db, userId, now());
  const percent = discount?.percent ?? 0;
  const offered = discounted(quotationView(quotation), percent);
  if (shown && !isDeepStrictEqual(shown, v.parse(orderTerms, offered))) {
    throw priceChanged(formatPrice(offered, locale));
  }
  const needed = proofsNeeded({ needsProof: quotation.needsProof === 1 }, paymentMethod);
  if ((needed.transfer && !proveUrl) || (needed.nationality && !nationalityProofUrl)) {
    throw new AppError(400, 'proofMissing', proofMissing);
  }
  const proofIds = [proveUrl, nationalityProofUrl].flatMap((id) => id || []);
  for (const id of proofIds) await ownUpload(db, userId, id);

  const terms = {
    id: newId(),
    years: quotation.years,
    amount: discountedAmount(quotation, percent),
    currency: quotation.currency,
    codeId: discount?.id ?? null,
    percent: discount?.percent ?? null,
    fullAmount: discount ? quotation.amount : null,
    checkoutId: null,
  };
  // First, so that a payment service that is down leaves everything as it was.
  const checkout = paymentMethod === 'card' ? await startCheckout(context, terms) : undefined;
  const { order, replaced } = await withUserLock(db, userId, async (tx) => {
    // The order that this one replaces may just have been approved, with the same discount.
    const held = await heldDiscounts(tx, userId, now());
    if (discount && !held.some(({ id }) => id === discount.id)) {
      const left = discounted(quotationView(quotation), held[0]?.percent ?? 0);
      throw priceChanged(formatPrice(left, locale));
    }
    const last = await latestOrder(tx, userId);
    const replaced = await tx
      .updateTable('orders')
      .set({ status: 'cancelled', decidedAt: now() })
      .where('userId', '=', userId)
      .where('status', '=', 'pending')
      .returningAll()
      .executeTakeFirst();
    // From here on they are private, whatever they were uploaded as.
    for (const id of proofIds) {
      await tx.updateTable('uploads').set({ purpose: 'proof' }).where('id', '=', id).execute();
    }
    await tx.updateTable('users').set({ locale }).where('id', '=', userId).execute();
    const order = await tx
      .insertInto('orders')
      .values({
        ...terms,
        userId,
        number: (last?.number ?? 0) + 1,
        quotationId,
        paymentMethod,
        status: 'pending',
        transferProofId: proveUrl || null,
        nationalityProofId: nationalityProofUrl || null,
        checkoutId: checkout?.id,
        checkoutOpen: checkout ? 1 : 0,
        createdAt: now(),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    return { order, replaced };
  });

  await announceOrder(context, userId);
  if (replaced) await closeCheckout(context, replaced);
  if (!checkout) await mailAdmins(context, caller.user.email);
  return { order, url: checkout?.url ?? null };
}
