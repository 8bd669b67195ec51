import { setupI18n } from '@lingui/core';
import { afterEach, expect, test } from 'vitest';
import { withArabicDigits } from './arabic-digits.ts';
import { formatDate, formatDay, formatShortHijri } from './format-date.ts';
import { formatNumber } from './format-number.ts';
import { formatTag, plainStyle, setFormatStyle } from './format-style.ts';

afterEach(() => setFormatStyle(plainStyle));

test('dates are Gregorian and digits Western until she chooses otherwise', () => {
  expect([formatDate('2025-03-01', 'ar'), formatNumber(12.5, 'ar')]).toEqual([
    '01-03-2025',
    '12.5',
  ]);
});

test('the Hijri date is Umm al-Qura’s, and Arabic-Indic digits are for Arabic alone', () => {
  setFormatStyle({ hijri: true, digits: 'arab' });
  expect(formatDate('2025-03-01', 'ar')).toBe('٠١\u200f/٠٣\u200f/٢٠٢٥ (١ رمضان ١٤٤٦ هـ)');
  expect(formatDay('2025-03-30', 'en')).toBe('Sunday, March 30 (Shawwal 1, 1446 AH)');
  expect([formatNumber(12.5, 'ar'), formatNumber(12.5, 'en')]).toEqual(['١٢٫٥', '12.5']);
  expect(formatShortHijri('2025-03-30', 'en')).toBe('01-10-1446 AH');
  expect(formatDate('', 'ar')).toBe('');
});

test('a message’s counts, values and own numbers follow the digits, and typed text does not', () => {
  setFormatStyle({ hijri: false, digits: 'arab' });
  const forms = { 0: ['لا شيء'], few: ['#', ' من 10'], other: ['#'] };
  const messages = withArabicDigits({
    count: [['count', 'plural', forms], ' في ', ['name'], '، الوزن ', ['count', 'number']],
    plain: ['<0>MP3</0> لمدة 30 يومًا \u20660-9\u2069'],
  });
  const i18n = setupI18n({ locale: 'ar', locales: [formatTag('ar')], messages: { ar: messages } });
  expect(i18n._('count', { count: 3, name: 'خطة 2027' })).toBe('٣ من ١٠ في خطة 2027، الوزن ٣');
  expect(i18n.t({ id: 'count', values: { count: 0, name: '1' } })).toBe('لا شيء في 1، الوزن ٠');
  expect(i18n._('plain')).toBe('<0>MP3</0> لمدة ٣٠ يومًا \u20660-9\u2069');
});
