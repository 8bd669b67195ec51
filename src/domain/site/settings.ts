import * as v from 'valibot';
import { paymentMethod } from '../billing/order.ts';
import { requiredText, trimmedText } from '../fields.ts';
import { limits } from '../limits.ts';
import { defaultBrand } from './brand.ts';

export function isWebAddress(text: string): boolean {
  return /^https?:\/\/\S+$/i.test(text) && v.is(v.pipe(v.string(), v.url()), text);
}

const address = v.pipe(trimmedText, v.maxCodePoints(2000));

/** Empty and null both unset it. */
const link = v.nullable(
  v.pipe(
    address,
    v.check((text) => !text || isWebAddress(text), 'link'),
    v.transform((text) => text || null),
  ),
);

const html = v.pipe(trimmedText, v.maxCodePoints(limits.longText));

const sentence = v.pipe(trimmedText, v.maxCodePoints(limits.line));

export const LONGEST_BRAND = 40;
export const LONGEST_TRIAL = 365;

/** It goes into messages, where these signs mean something. */
const brand = v.pipe(requiredText(LONGEST_BRAND), v.regex(/^[^<>{}\p{Cc}]*$/u));
export const brandName = v.object({ ar: brand, en: brand });

/** What the operator sets in the app. */
export const operatorSettings = v.object({
  brandName,
  logoUrl: v.nullable(address),
  landingUrl: link,
  supportUrl: link,
  shopUrl: link,
  bankInstructions: v.object({ ar: html, en: html }),
  /** Why some prices need a proof of nationality. Empty, the app's own sentence shows. */
  proofReason: v.object({ ar: sentence, en: sentence }),
  /** Zero offers no trial. */
  trialDays: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LONGEST_TRIAL)),
  /** The origins that a login's `__url_redirect` may hand an access token to. */
  redirectOrigins: v.pipe(
    v.array(
      v.pipe(
        address,
        v.check(isWebAddress, 'link'),
        v.transform((text) => new URL(text).origin),
      ),
    ),
    v.maxLength(20),
  ),
});
export type OperatorSettings = v.InferOutput<typeof operatorSettings>;

/** What `GET /settings` gives. */
export const siteSettings = v.object({
  ...operatorSettings.entries,
  // A device may hold a copy from before these existed.
  proofReason: v.optional(operatorSettings.entries.proofReason, { ar: '', en: '' }),
  trialDays: v.optional(v.number(), 0),
  paymentMethods: v.array(paymentMethod),
  analyticsUrl: v.nullable(v.string()),
});
export type SiteSettings = v.InferOutput<typeof siteSettings>;

export const defaultSettings: SiteSettings = {
  brandName: defaultBrand,
  logoUrl: null,
  landingUrl: null,
  supportUrl: null,
  shopUrl: null,
  bankInstructions: { ar: '', en: '' },
  proofReason: { ar: '', en: '' },
  trialDays: 0,
  redirectOrigins: [],
  paymentMethods: ['bank', 'purchase'],
  analyticsUrl: null,
};
