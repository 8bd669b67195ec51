import { msg } from '@lingui/core/macro';
import { Problem } from '#domain/problem.ts';
import { type OrderInput, proofMissing, proofsNeeded } from '#domain/subscription/order.ts';
import { withUserLock } from '../../db/user-lock.ts';
import { sendLetter } from '../../mail/letter.ts';
import { ownUpload } from '../uploads/store.ts';
import { closeCheckout, type Customer, refuseIfPaid, startCheckout } from './checkout.ts';
import { announceOrder, readAdmins } from './decisions.ts';
import { newOrderLetter } from './letters.ts';
import { latestOrder, type OrderRow } from './orders.ts';

/** Makes an order on the server's own prices. It replaces the caller's pending one. */
export async function placeOrder(
  context: Customer,
  { quotationId, paymentMethod, proveUrl, nationalityProofUrl }: OrderInput,
): Promise<{ order: OrderRow; url: string | null }> {
  const { db, caller, newId, now, locale } = context;
  const userId = caller.user.id;
  const quotation = await db
    .selectFrom('quotations')
    .selectAll()
    .where('id', '=', quotationId)
    .executeTakeFirst();
  if (!quotation) throw new Problem(400, 'noSuchQuotation', msg`This subscription is not offered.`);
  const needed = proofsNeeded({ needsProof: quotation.needsProof === 1 }, paymentMethod);
  if ((needed.transfer && !proveUrl) || (needed.nationality && !nationalityProofUrl)) {
    throw new Problem(400, 'proofMissing', proofMissing);
  }
  const proofIds = [proveUrl, nationalityProofUrl].flatMap((id) => id || []);
  for (const id of proofIds) await ownUpload(db, userId, id);

  await refuseIfPaid(context, await latestOrder(db, userId));

  const { years, cents, currency } = quotation;
  const terms = { id: newId(), years, cents, currency, checkoutId: null };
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
        createdAt: now(),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    return { order, replaced };
  });

  await announceOrder(context, userId);
  if (replaced) await closeCheckout(context, replaced);
  for (const admin of checkout ? [] : await readAdmins(context)) {
    await sendLetter(context, admin, newOrderLetter(caller.user.email));
  }
  return { order, url: checkout?.url ?? null };
}
