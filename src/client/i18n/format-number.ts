import { intlTag, type Locale } from '#domain/locale.ts';

const formats = new Map<string, Intl.NumberFormat>();

/** `compact` shortens thousands and millions, for an axis. */
export function formatNumber(
  value: number,
  locale: Locale,
  notation: 'standard' | 'compact' = 'standard',
): string {
  const key = `${locale} ${notation}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(intlTag(locale), { notation, maximumFractionDigits: 4 });
  formats.set(key, format);
  return format.format(value);
}
