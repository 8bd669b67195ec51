import { intlTag, type Locale } from '#domain/locale.ts';

export function formatMoment(time: number, locale: Locale): string {
  return new Intl.DateTimeFormat(intlTag(locale), {
    dateStyle: 'medium',
    timeStyle: 'short',
  }).format(time);
}

export function formatMegabytes(bytes: number, locale: Locale): string {
  const options = { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 } as const;
  return new Intl.NumberFormat(intlTag(locale), options).format(bytes / 1e6);
}

/** m:ss, or hh:mm:ss from an hour up. */
export function formatClock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const two = (value: number): string => String(value).padStart(2, '0');
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours ? `${two(hours)}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}
