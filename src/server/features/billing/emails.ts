import { msg } from '@lingui/core/macro';
import { lastDayOf } from '#domain/billing/term.ts';
import { displayDate } from '#domain/calendar-date.ts';
import type { Email } from '../../mail/email.ts';

export function approvedEmail(end: number): Email {
  const date = displayDate(lastDayOf(end));
  return {
    subject: msg`Your subscription is active`,
    paragraphs: [msg`Thank you. Your order is approved, and your subscription runs until ${date}.`],
    button: { label: msg`Open Masar`, path: '/portal' },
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
