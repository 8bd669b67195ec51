import type { MessageDescriptor } from '@lingui/core';
import { msg, plural } from '@lingui/core/macro';
import { formatPrice } from '#domain/billing/money.ts';
import { methodLabels } from '#domain/billing/order.ts';
import { lastDayOf } from '#domain/billing/term.ts';
import { displayDate, utcDate } from '#domain/calendar-date.ts';
import type { Email } from '../../mail/email.ts';
import { type OrderRow, orderView } from './orders.ts';

/** What an order buys, as its receipt and its payment page name it. */
export function productName(years: number): MessageDescriptor {
  return msg({
    message: plural(years, {
      one: 'Masar subscription, # year',
      other: 'Masar subscription, # years',
    }),
  });
}

export function receiptEmail(row: OrderRow, paidAt: number, end: number): Email {
  const date = displayDate(lastDayOf(end));
  const { id, duration, price, currency, discount, paymentMethod } = orderView(row);
  // With its code, since many currencies are written "$".
  function sum(amount: number): string {
    const text = formatPrice({ price: amount, currency }, 'en');
    return text.includes(currency) ? text : `${text} ${currency}`;
  }
  const reduction: Email['facts'] = discount
    ? [
        [msg`Full price`, sum(discount.fullPrice)],
        [msg`Discount`, `${discount.percent}%`],
      ]
    : [];
  return {
    subject: msg`Your subscription is active`,
    paragraphs: [
      msg`Thank you. Your order is approved, and your subscription runs until ${date}.`,
      msg`This is your receipt.`,
    ],
    facts: [
      [msg`Subscription`, productName(duration)],
      ...reduction,
      [msg`Amount paid`, sum(price)],
      [msg`Payment method`, methodLabels[paymentMethod]],
      [msg`Paid on`, displayDate(utcDate(paidAt))],
      [msg`Order number`, id],
    ],
    button: { label: msg`Open Masar`, path: '/portal' },
  };
}

interface Ending {
  end: number;
  isTrial: boolean;
  isLastDay: boolean;
  hasPendingOrder: boolean;
}

export function endingEmail({ end, isTrial, isLastDay, hasPendingOrder }: Ending): Email {
  const date = displayDate(lastDayOf(end));
  const [soon, lastDay, ends] = isTrial
    ? [
        msg`Your free trial ends soon`,
        msg`Your free trial ends within a day`,
        msg`Your free trial ends on ${date}.`,
      ]
    : [
        msg`Your subscription ends soon`,
        msg`Your subscription ends within a day`,
        msg`Your subscription ends on ${date}, and does not renew by itself.`,
      ];
  const [advice, label] = hasPendingOrder
    ? [
        msg`Your order is still pending, so there is no need for another.`,
        msg`See my pending order`,
      ]
    : [
        msg`The years that you order are added to that date, so ordering now costs you no days.`,
        isTrial ? msg`Subscribe` : msg`Renew`,
      ];
  return {
    subject: isLastDay ? lastDay : soon,
    paragraphs: [ends, advice],
    button: { label, path: '/subscription?renew=true' },
    footnote: msg`After that date your work is kept, and you can still export it.`,
  };
}

export function rejectedEmail(reason: string): Email {
  return {
    subject: msg`Your order was not approved`,
    paragraphs: [msg`We could not approve your order, for this reason:`],
    quote: reason,
    button: { label: msg`Order again`, path: '/subscription?renew=true' },
  };
}

/** `reason` is that of an Admin who rejected the order's proof. */
export function refundedEmail(reason?: string): Email {
  return {
    subject: msg`Your payment was returned`,
    paragraphs: [
      msg`The payment for your order went back to your card, so its years were taken off your subscription.`,
      ...(reason ? [msg`We could not approve your order, for this reason:`] : []),
    ],
    quote: reason,
    button: { label: msg`Order again`, path: '/subscription?renew=true' },
  };
}

export function newOrderEmail(email: string): Email {
  return {
    subject: msg`An order is waiting`,
    paragraphs: [msg`An order from ${email} is waiting for your decision.`],
    button: { label: msg`Open the orders`, path: '/admin/orders' },
  };
}
