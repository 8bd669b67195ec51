import type { Messages } from '@lingui/core';
import { arabicDigits } from '#domain/digits.ts';
import { isHolder } from '#domain/documents/envelope.ts';

type Token = Exclude<Messages[string], string>[number];

function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

/** Lingui's numbered tags, Latin words such as MP3, and text held left to right keep their digits. */
const NUMBER_OR_KEPT = /<\/?\d+\/?>|\u2066[^\u2069]*|\d*[a-z][a-z\d]*|(\d+(?:\.\d+)?)/gi;

function inText(text: string): string {
  return text.replace(NUMBER_OR_KEPT, (kept, number?: string) =>
    number ? arabicDigits(number) : kept,
  );
}

function inToken(token: Token): Token {
  if (typeof token === 'string') return inText(token);
  const [name, type, forms] = token;
  if (!isHolder(forms)) return token;
  return [name, type, mapValues(forms, (form) => (Array.isArray(form) ? form.map(inToken) : form))];
}

/** The catalogue with the numbers that are written in it, as in "30 days", in Arabic-Indic digits. */
export function withArabicDigits(messages: Messages): Messages {
  return mapValues(messages, (message) =>
    typeof message === 'string' ? inText(message) : message.map(inToken),
  );
}
