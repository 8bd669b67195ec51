export const locales = ['ar', 'en'] as const;
export type Locale = (typeof locales)[number];

/** Arabic is the answer to anything that does not ask for English. */
export function toLocale(tag: string | null | undefined): Locale {
  return tag?.trim().toLowerCase().startsWith('en') ? 'en' : 'ar';
}

export function directionOf(locale: Locale): 'rtl' | 'ltr' {
  return locale === 'ar' ? 'rtl' : 'ltr';
}

/** Pins calendar and digits, whose defaults for Arabic differ between browsers. */
export function intlTag(locale: Locale): string {
  return `${locale}-u-ca-gregory-nu-latn`;
}
