import { msg } from '@lingui/core/macro';
import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js';
import { barePhone, phoneLimits } from '#domain/accounts/phone.ts';
import type { Country } from '#domain/accounts/profile.ts';
import { AppError } from '#domain/app-error.ts';

function badPhone(): AppError {
  const { leastDigits, mostDigits } = phoneLimits;
  const text = msg`A phone number is a country code and ${leastDigits} to ${mostDigits} digits.`;
  return new AppError(400, 'invalid', [text]);
}

/** A number in E.164 form. One with no country code is taken to be `country`'s. */
export function readPhone(text: string, country: Country | undefined): string {
  const bare = barePhone(text).replace(/^00/, '+');
  const home = country && isSupportedCountry(country.code) ? country.code : undefined;
  const parsed = /^\+?\d+$/.test(bare) && parsePhoneNumberFromString(bare, home);
  if (!parsed) throw badPhone();
  const { countryCallingCode: code, nationalNumber } = parsed;
  // The library drops the zero where a country has one. People also type it where none is dialled.
  const number = parsed.isValid() ? nationalNumber : nationalNumber.replace(/^0/, '');
  const { length } = number;
  if (length < phoneLimits.leastDigits || length > phoneLimits.mostDigits) throw badPhone();
  return `+${code}${number}`;
}

export function dialCodeOf(phone: string | null): string | null {
  return (phone && parsePhoneNumberFromString(phone)?.countryCallingCode) || null;
}
