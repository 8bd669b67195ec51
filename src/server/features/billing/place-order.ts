import { isDeepStrictEqual } from 'node:util';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { AppError } from '#domain/app-error.ts';
import { formatPrice } from '#domain/billing/money.ts';
import { type OrderInput, orderTerms, proofMissing, proofsNeeded } from '#domain/billing/order.ts';
import { withUserLock } from '../../db/user-lock.ts';
import { ownUpload } from '../uploads/store.ts';
import { refuseIfPaid } from './card-payments.ts';
import { closeCheckout, type Customer, startCheckout } from './checkout.ts';
import { announceOrder, callAdmins } from './decisions.ts';
import { latestOrder, type OrderRow, quotationView } from './orders.ts';

/** Makes an order on the server's own prices. It replaces the caller's pending one. */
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
  const offered = quotationView(quotation);
  if (shown && !isDeepStrictEqual(shown, v.parse(orderTerms, offered))) {
    const price = formatPrice(offered, locale);
    const text = msg`This subscription has changed, and now costs ${price}. Nothing was ordered: check it, and subscribe again.`;
    throw new AppError(409, 'priceChanged', text);
  }
  const needed = proofsNeeded({ needsProof: quotation.needsProof === 1 }, paymentMethod);
  if ((needed.transfer && !proveUrl) || (needed.nationality && !nationalityProofUrl)) {
    throw new AppError(400, 'proofMissing', proofMissing);
  }
  const proofIds = [proveUrl, nationalityProofUrl].flatMap((id) => id || []);
  for (const id of proofIds) await ownUpload(db, userId, id);

  await refuseIfPaid(context, await latestOrder(db, userId));

  const { years, amount, currency } = quotation;
  const terms = { id: newId(), years, amount, currency, checkoutId: null };
  // First, so that a payment service that is down leaves everything as it was.
  const checkout = paymentMethod === 'card' ? await startCheckout(context, terms) : undefined;
  const { order, replaced } = await withUserLock(db, userId, async (tx) => {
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
  if (!checkout) await callAdmins(context, caller.user.email);
  return { order, url: checkout?.url ?? null };
}
