import { useLayoutEffect } from 'react';
import { plainStyle } from '#client/i18n/format-style.ts';
import { chooseFormatStyle } from '#client/i18n/language.ts';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import { useBuiltIn } from './use-documents.ts';

/** Makes dates and numbers follow the account for as long as it is open. */
export function useFormatPreferences(): void {
  const { hijri = plainStyle.hijri, digits = plainStyle.digits } = useBuiltIn(preferences).data;
  useLayoutEffect(() => {
    chooseFormatStyle({ hijri, digits });
    return () => chooseFormatStyle(plainStyle);
  }, [hijri, digits]);
}
