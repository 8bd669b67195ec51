import { i18n, type Messages } from '@lingui/core';
import type { Bilingual } from '#domain/catalogue/bilingual.ts';
import { directionOf, type Locale, toLocale } from '#domain/locale.ts';
import { brandedMessages, defaultBrand } from '#domain/site/brand.ts';
import { withArabicDigits } from './arabic-digits.ts';
import {
  digitsOf,
  type FormatStyle,
  formatStyle,
  formatTag,
  setFormatStyle,
} from './format-style.ts';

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

let active: { locale: Locale; messages: Messages } | undefined;
/** The last language that was asked for, which may still be on its way. */
let wanted: Locale | undefined;
let brandName = defaultBrand;

/** Redraws every component that uses a message or `useLocale`. */
function redraw(): void {
  if (!active) return;
  const { locale } = active;
  const plain = digitsOf(locale) === 'arab' ? withArabicDigits(active.messages) : active.messages;
  const messages = brandedMessages(plain, locale, brandName);
  // `locales` is what counts are formatted with: it pins their digits.
  i18n.loadAndActivate({ locale, locales: [formatTag(locale)], messages });
}

export function chooseFormatStyle(style: FormatStyle): void {
  const { hijri, digits } = formatStyle();
  if (style.hijri === hijri && style.digits === digits) return;
  setFormatStyle(style);
  redraw();
}

export function chooseBrandName(name: Bilingual): void {
  if (name.ar === brandName.ar && name.en === brandName.en) return;
  brandName = name;
  redraw();
}

async function activate(locale: Locale): Promise<void> {
  wanted = locale;
  const { messages } = await catalogues[locale]();
  // A language that was replaced while it loaded is dropped, unless no language is active yet.
  if (active && locale !== wanted) return;
  document.documentElement.lang = locale;
  document.documentElement.dir = directionOf(locale);
  active = { locale, messages };
  redraw();
}

export function startLanguage(): Promise<void> {
  return activate(savedLocale());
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
  await activate(locale);
}
