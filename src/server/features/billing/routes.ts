import { msg } from '@lingui/core/macro';
import { notFound, AppError } from '#domain/app-error.ts';
import { orderInput, type Quotation } from '#domain/billing/order.ts';
import { DAY_MS, limits } from '#domain/limits.ts';
import { readBytes } from '../../http/body.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { type Route, route } from '../../http/route.ts';
import {
  alreadyPaid,
  countPayment,
  countReversal,
  refuseIfPaid,
  settleCheckout,
} from './card-payments.ts';
import { startCheckout } from './checkout.ts';
import { endOrder } from './decisions.ts';
import { findOrder, latestOrder, notPending, orderView, quotationView } from './orders.ts';
import { placeOrder } from './place-order.ts';
import { startTrial } from './trial.ts';

const orders = { name: 'order', minutes: 60, perAccount: 30, perAddress: 300 };
const nothingToPay = { order: null, payment_url: null };

export const routes: Route[] = [
  route({
    route: 'GET /subscription/quotation',
    access: 'public',
    summary: 'The subscriptions on offer',
    handle: async ({ db }): Promise<Quotation[]> => {
      const rows = await db
        .selectFrom('quotations')
        .selectAll()
        .orderBy('years')
        .orderBy('id')
        .execute();
      return rows.map(quotationView);
    },
  }),
  route({
    route: 'POST /subscription/trial',
    access: 'user',
    summary: 'Start the free trial that the caller’s profile offers',
    handle: async (context) => {
      const end = await startTrial(context, context.caller.user.id);
      return { endDate: new Date(end).toISOString() };
    },
  }),
  route({
    route: 'POST /subscription/order',
    access: 'user',
    summary: 'Order a subscription or a renewal, in place of any pending order',
    input: orderInput,
    status: 201,
    handle: async (context) => {
      await spendTry(context, orders, context.caller.user.id);
      const { order, url } = await placeOrder(context, context.input);
      return { ...orderView(order), url };
    },
  }),
  route({
    route: 'DELETE /subscription/order/:id',
    access: 'user',
    summary: 'Withdraw the caller’s pending order',
    handle: async (context) => {
      const order = await findOrder(context.db, context.params.id);
      if (order?.userId !== context.caller.user.id) throw notFound();
      await refuseIfPaid(context, order);
      if (!(await endOrder(context, order))) throw notPending();
      return { success: true, affected: 1 };
    },
  }),
  route({
    route: 'POST /subscription/order/repurchase',
    access: 'user',
    summary:
      'The payment page of the caller’s pending card order; both fields are null without one',
    handle: async (context) => {
      const { db, caller } = context;
      const order = await latestOrder(db, caller.user.id);
      const checkoutId = order?.status === 'pending' && order.checkoutId;
      if (!checkoutId) return nothingToPay;
      await spendTry(context, orders, caller.user.id);
      let checkout = await settleCheckout(context, checkoutId);
      if ((await findOrder(db, order.id))?.status !== 'pending') return nothingToPay;
      if (checkout.status === 'complete') throw alreadyPaid();
      if (checkout.status === 'expired') {
        checkout = await startCheckout(context, order);
        await db
          .updateTable('orders')
          .set({ checkoutId: checkout.id, checkoutOpen: 1 })
          .where('id', '=', order.id)
          .execute();
      }
      return { order: orderView(order), payment_url: checkout.url };
    },
  }),
  route({
    route: 'POST /subscription/order/confirm',
    access: 'user',
    summary: 'Ask Stripe about the caller’s latest order, and say whether it has just been paid',
    handle: async (context) => {
      const { db, caller, now } = context;
      const order = await latestOrder(db, caller.user.id);
      if (!order?.checkoutId) return { paid: false };
      if (order.checkoutOpen) {
        await spendTry(context, orders, caller.user.id);
        await settleCheckout(context, order.checkoutId);
      }
      const { status, paidAt } = (await findOrder(db, order.id)) ?? order;
      return { paid: status === 'approved' && Number(paidAt) > now() - DAY_MS };
    },
  }),
  route({
    route: 'POST /subscription/webhook',
    access: 'public',
    summary: 'Stripe’s signed report of a payment, a refund or a lost dispute',
    handle: async (context) => {
      const { c, payments } = context;
      if (!payments) throw notFound();
      const body = await readBytes(c.req.raw, limits.editBodyBytes);
      const report = await payments
        .readWebhook(body, c.req.header('stripe-signature') ?? '')
        .catch(() => {
          throw new AppError(400, 'badSignature', msg`The webhook’s signature is not valid.`);
        });
      if (report?.is === 'payment') await countPayment(context, report);
      if (report?.is === 'reversal') await countReversal(context, report);
      // Anything else gets a 200 as well: Stripe would only send it again.
      return { received: true };
    },
  }),
];
