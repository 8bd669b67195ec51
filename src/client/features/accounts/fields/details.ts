import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { joinPhone, phoneFault, phoneLimits } from '#domain/accounts/phone.ts';
import { NAME_LIMIT } from '#domain/accounts/profile.ts';
import { emailFault } from './email-field.tsx';

/** Personal details, as typed. */
export const typedDetails = v.object({
  name: v.string(),
  email: v.string(),
  countryId: v.string(),
  dialCode: v.string(),
  phone: v.string(),
});
export type TypedDetails = v.InferOutput<typeof typedDetails>;

function nameFault(name: string): string | undefined {
  if (!name.trim()) return i18n._(msg`Your full name is required`);
  const limit = NAME_LIMIT;
  return [...name.trim()].length > limit
    ? i18n._(msg`A name can have at most ${limit} characters.`)
    : undefined;
}

export function faultsOf(details: TypedDetails): Record<keyof TypedDetails, string | undefined> {
  const { leastDigits, mostDigits, codeDigits } = phoneLimits;
  const phone = phoneFault(details.dialCode, details.phone);
  const phoneText = {
    missing: msg`A phone number is required`,
    number: msg`A phone number is a country code and ${leastDigits} to ${mostDigits} digits.`,
  };
  return {
    name: nameFault(details.name),
    email: emailFault(details.email),
    countryId: details.countryId ? undefined : i18n._(msg`A country is required`),
    dialCode: phone === 'code' ? i18n._(msg`1 to ${codeDigits} digits`) : undefined,
    phone: phone && phone !== 'code' ? i18n._(phoneText[phone]) : undefined,
  };
}

export function areComplete(details: TypedDetails): boolean {
  return !Object.values(faultsOf(details)).some(Boolean);
}

export function detailsBody({ name, email, countryId, dialCode, phone }: TypedDetails): object {
  return { name, email, countryId: Number(countryId), phone: joinPhone(dialCode, phone) };
}
