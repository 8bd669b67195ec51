import * as v from 'valibot';
import { bilingual } from '../catalogue/bilingual.ts';

export const adminActions = [
  ...(['order.approve', 'order.reject', 'settings.change', 'share.all', 'rating.delete'] as const),
  ...(['order.acceptProof', 'order.refund'] as const),
  ...(['customer.extend', 'customer.end', 'customer.signOut', 'customer.link'] as const),
  ...(['quotation.add', 'quotation.change', 'quotation.delete'] as const),
  ...(['code.add', 'code.revoke', 'code.export', 'customer.export', 'order.export'] as const),
  ...(['feedback.close', 'feedback.reopen', 'file.upload'] as const),
  ...(['item.add', 'item.change', 'item.hide', 'item.show'] as const),
  ...(['item.delete', 'item.restore', 'item.reorder'] as const),
];
export type AdminAction = (typeof adminActions)[number];

/** What an action was about, as it stood then. None of it is a customer's personal data. */
const logDetails = v.partial(
  v.object({
    kind: v.string(),
    title: bilingual,
    /** The names of the fields or settings that changed. */
    fields: v.array(v.string()),
    text: v.string(),
    date: v.string(),
    /** How many codes, and what each gives. */
    codes: v.object({
      count: v.number(),
      days: v.nullable(v.number()),
      percent: v.nullable(v.number()),
    }),
    terms: v.object({ duration: v.number(), price: v.number(), currency: v.string() }),
  }),
);
export type LogDetails = v.InferOutput<typeof logDetails>;

export const logEntry = v.object({
  id: v.string(),
  createdAt: v.string(),
  action: v.picklist(adminActions),
  admin: v.object({ id: v.string(), name: v.string(), email: v.string() }),
  /** Her address is null once her account is deleted. */
  customer: v.nullable(v.object({ id: v.string(), email: v.nullable(v.string()) })),
  ...logDetails.entries,
});
export type LogEntry = v.InferOutput<typeof logEntry>;

export const LOG_PER_PAGE = 50;
