import { isValidElement } from 'react';
import { expect, test } from 'vitest';
import { withDigitGroups } from './typed-text.ts';

test.each([
  ['أُضيف «الاتصال 050 123 4567»', true],
  ['أُضيف «call 050 123 4567»', false],
  ['أُضيف «call ٠٥٠ ١٢٣ ٤٥٦٧»', true],
  ['الحساب IBAN\n1234 5678 9012', true],
])('in %j the number is set apart from its words: %s', (text, isApart) => {
  expect([withDigitGroups(text)].flat().some(isValidElement)).toBe(isApart);
});
