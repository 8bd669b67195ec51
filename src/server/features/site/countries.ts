import { msg } from '@lingui/core/macro';
import { getCountryCallingCode, isSupportedCountry } from 'libphonenumber-js';
import regions from '#content/countries.json';
import type { Country } from '#domain/accounts/profile.ts';
import { AppError } from '#domain/app-error.ts';
import type { Locale } from '#domain/locale.ts';

const lists = new Map<Locale, Country[]>();

/** `content/countries.json` holds each country's ISO 3166 number, by its UN M49 region and its code. */
export function countriesIn(locale: Locale): Country[] {
  const known = lists.get(locale);
  if (known) return known;
  const names = new Intl.DisplayNames(locale, { type: 'region' });
  const { compare } = new Intl.Collator(locale);
  const list = Object.entries(regions)
    .flatMap(([region, members]) =>
      Object.entries(members).map(([code, id]) => ({
        id,
        name: names.of(code) ?? code,
        region: names.of(region) ?? region,
        code,
        dialCode: isSupportedCountry(code) ? getCountryCallingCode(code) : '',
      })),
    )
    .sort((a, b) => compare(a.name, b.name));
  lists.set(locale, list);
  return list;
}

export function findCountry(id: number | null, locale: Locale): Country | undefined {
  return countriesIn(locale).find((country) => country.id === id);
}

export function requireCountry(id: number): Country {
  const country = findCountry(id, 'en');
  if (!country) throw new AppError(400, 'invalid', [msg`countryId is not a country’s id.`]);
  return country;
}
