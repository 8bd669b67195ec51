import { i18n } from '@lingui/core';
import { directionOf, type Locale, toLocale } from '#domain/locale.ts';

const STORAGE_KEY = 'locale';

const catalogues = {
  ar: () => import('#locales/ar.po'),
  en: () => import('#locales/en.po'),
};

/** Each language by its own name, so that it can be found from the other. */
// eslint-disable-next-line lingui/no-unlocalized-strings
export const languageNames: Record<Locale, string> = { ar: 'العربية', en: 'English' };

export function currentLocale(): Locale {
  return toLocale(i18n.locale);
}

export async function activateLanguage(locale: Locale): Promise<void> {
  const { messages } = await catalogues[locale]();
  document.documentElement.lang = locale;
  document.documentElement.dir = directionOf(locale);
  // `locales` is what counts are formatted with: it pins their digits.
  i18n.loadAndActivate({ locale, locales: [`${locale}-u-nu-latn`], messages });
}

export function savedLocale(): Locale {
  try {
    return toLocale(localStorage.getItem(STORAGE_KEY));
  } catch {
    return toLocale(undefined);
  }
}

export async function chooseLanguage(locale: Locale): Promise<void> {
  try {
    localStorage.setItem(STORAGE_KEY, locale);
  } catch {
    // With storage blocked or full, the choice still holds for this visit.
  }
  await activateLanguage(locale);
}
