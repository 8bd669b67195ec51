import { formatTag } from '#client/i18n/format-style.ts';
import type { Locale } from '#domain/locale.ts';

/** In megabytes, or gigabytes from one up. A file that is not empty never reads as 0. */
export function formatSize(bytes: number, locale: Locale): string {
  const [unit, amount] =
    bytes < 1e9 ? ['megabyte', (bytes && Math.max(bytes, 1e5)) / 1e6] : ['gigabyte', bytes / 1e9];
  const options = { style: 'unit', unit, maximumFractionDigits: 1 } as const;
  return new Intl.NumberFormat(formatTag(locale), options).format(amount);
}
