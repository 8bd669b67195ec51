import { type I18n, setupI18n } from '@lingui/core';
import { intlTag, type Locale } from '#domain/locale.ts';
import { messages as ar } from '#locales/ar.po';
import { messages as en } from '#locales/en.po';

/** One instance for each language, since requests in both are in flight at once. */
export const translators: Record<Locale, I18n> = {
  ar: setupI18n({ locale: 'ar', locales: [intlTag('ar', 'latn')], messages: { ar } }),
  en: setupI18n({ locale: 'en', messages: { en } }),
};
