import { intlTag, type Locale } from '../locale.ts';

/** "$145" in both languages, held left to right inside Arabic text. */
export function formatPrice(
  { price, currency }: { price: number; currency: string },
  locale: Locale,
): string {
  const text = new Intl.NumberFormat(intlTag('en'), {
    style: 'currency',
    currency,
    trailingZeroDisplay: 'stripIfInteger',
  }).format(price);
  return locale === 'ar' ? `\u2066${text}\u2069` : text;
}
