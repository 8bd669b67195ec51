import { useLingui } from '@lingui/react';
import { type Locale, toLocale } from '#domain/locale.ts';

export function useLocale(): Locale {
  return toLocale(useLingui().i18n.locale);
}
