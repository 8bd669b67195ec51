import { intlTag, type Locale } from '../locale.ts';

export interface Price {
  price: number;
  currency: string;
}

/** A price as it is stored: a whole number of the currency's minor unit. */
export interface Money {
  amount: number;
  currency: string;
}

// The currencies that ISO 4217 gives other than two decimals. `Intl` knows only how many are
// usually shown, which differs for IQD, LBP, YER and others, and from one browser to the next.
const unusual: [decimals: number, codes: string][] = [
  [0, 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF'],
  [3, 'BHD IQD JOD KWD LYD OMR TND'],
  [4, 'CLF UYW'],
];
/** The codes of ISO 4217 that `Intl` does not list, less metals and placeholders. */
const unlisted = 'BOV CHE CHW CLF COU MXV USN UYI UYW VED'.split(' ');

/** Where Stripe counts in another unit than ISO's: docs.stripe.com/currencies. */
const stripeDecimals: Record<string, number> = { ISK: 2, UGX: 2, MGA: 0 };

export function isCurrency(code: string): boolean {
  return unlisted.includes(code) || Intl.supportedValuesOf('currency').includes(code);
}

export function decimalsOf(currency: string): number {
  return unusual.find(([, codes]) => codes.split(' ').includes(currency))?.[0] ?? 2;
}

export function amountOf({ price, currency }: Price): number {
  return Math.round(price * 10 ** decimalsOf(currency));
}

export function priceOf({ amount, currency }: Money): number {
  return amount / 10 ** decimalsOf(currency);
}

/**
 * The amount in Stripe's unit, or undefined if no card can be charged exactly that. Stripe takes no
 * fraction of its unit, and the last of three decimals must be 0.
 */
export function stripeAmount({ amount, currency }: Money): number | undefined {
  const decimals = stripeDecimals[currency] ?? decimalsOf(currency);
  const charged = (amount * 10 ** decimals) / 10 ** decimalsOf(currency);
  return charged % (decimals === 3 ? 10 : 1) === 0 ? charged : undefined;
}

export function isPayableByCard(price: Price): boolean {
  return stripeAmount({ amount: amountOf(price), currency: price.currency }) !== undefined;
}

/** Rounded down to an amount that a card can be charged, and never to nothing. */
export function discountedAmount({ amount, currency }: Money, percent: number): number {
  if (!percent) return amount;
  const step = [1, 10].find((each) => stripeAmount({ amount: each, currency })) ?? 100;
  const steps = Math.floor((amount * (100 - percent)) / (100 * step));
  return Math.min(amount, Math.max(steps, 1) * step);
}

export function discounted<P extends Price>(full: P, percent: number): P {
  const { currency } = full;
  const amount = discountedAmount({ amount: amountOf(full), currency }, percent);
  return { ...full, price: priceOf({ amount, currency }) };
}

/** "$145" in both languages, held left to right inside Arabic text. */
export function formatPrice({ price, currency }: Price, locale: Locale): string {
  const text = new Intl.NumberFormat(intlTag('en'), {
    style: 'currency',
    currency,
    minimumFractionDigits: decimalsOf(currency),
    maximumFractionDigits: decimalsOf(currency),
    trailingZeroDisplay: 'stripIfInteger',
  }).format(price);
  return locale === 'ar' ? `\u2066${text}\u2069` : text;
}
