import { westernDigits } from '../digits.ts';

export const phoneLimits = { codeDigits: 3, leastDigits: 4, mostDigits: 11 };

/** Drops what people put between digits, and the direction marks that a copied number carries. */
export function barePhone(text: string): string {
  return westernDigits(text).replace(/[\s\p{Cf}\p{Pd}().]/gu, '');
}

/**
 * A form's two boxes as one international number. A whole one typed into the second box stands. A
 * leading zero stays, since some countries dial it: the server knows which.
 */
export function joinPhone(code: string, number: string): string {
  const digits = barePhone(number);
  if (/^(\+|00)/.test(digits)) return digits.replace(/^00/, '+');
  return `+${barePhone(code).replace(/^(\+|00)/, '')}${digits}`;
}

export function phoneFault(
  code: string,
  number: string,
): 'missing' | 'code' | 'number' | undefined {
  const { codeDigits, leastDigits, mostDigits } = phoneLimits;
  const digits = barePhone(number);
  if (!digits) return 'missing';
  if (/^(\+|00)\d+$/.test(digits)) return undefined;
  if (!new RegExp(`^(\\+|00)?[1-9]\\d{0,${codeDigits - 1}}$`).test(barePhone(code))) return 'code';
  return new RegExp(`^0?\\d{${leastDigits},${mostDigits}}$`).test(digits) ? undefined : 'number';
}
