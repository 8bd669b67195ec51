import type { ReactNode } from 'react';
import { formatDigits } from './format-number.ts';
import { useLocale } from './use-locale.ts';

/** A bare number in the reader's digits. Inside a message, the translation formats it. */
export function Digits({ children }: { children: string | number | null }): ReactNode {
  return formatDigits(children ?? '', useLocale());
}
