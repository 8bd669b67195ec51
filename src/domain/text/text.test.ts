import * as v from 'valibot';
import { expect, test } from 'vitest';
import { translators } from '#server/translate.ts';
import { optionalDate, optionalNumber, requiredText } from '../fields.ts';
import { explainIssue } from '../validation.ts';
import { blankIfInvisible, charactersOf } from './characters.ts';
import { directionOfText, splitAtDigitGroups } from './direction.ts';
import { listLines } from './list-lines.ts';
import { readNumber } from './numbers.ts';

test.for([
  ['- [ ] Oil the hinge', 'Oil the hinge', false],
  ['- [x] Sow radishes', 'Sow radishes', true],
  ['  * Rake', 'Rake', false],
  ['•Water', 'Water', false],
  ['1. Weed', 'Weed', false],
  ['\u200f٢. تقليم', 'تقليم', false],
  ['٣-سقي', 'سقي', false],
  ['4 - Dig', 'Dig', false],
  ['☐ Paint', 'Paint', false],
  ['✔️ Mow', 'Mow', true],
  ['-5 degrees', '-5 degrees', false],
  ['2.5 kg of seed', '2.5 kg of seed', false],
  ['٢.٥ كغ', '٢.٥ كغ', false],
  ['10 - 12 pages', '10 - 12 pages', false],
  ['3 runs', '3 runs', false],
])('the line “%s” is “%s”', ([line, text, done]) => {
  expect(listLines(line)).toEqual([{ text, done }]);
});

test('a list is parted at any line break, and lines in which nothing shows are left out', () => {
  const lines = listLines('a\r\n\u200f\r\n- \nb\u2028c\td\v\u3164');
  expect(lines.map(({ text }) => text)).toEqual(['a', 'b', 'c d']);
});

test('only a text in which nothing shows loses its invisible marks', () => {
  const texts = ['\u200f', ' \u200b\u2066', 'a\u200f', '👩‍🌾'];
  expect(texts.map(blankIfInvisible)).toEqual(['', ' ', 'a\u200f', '👩‍🌾']);
});

test('a length is counted as a reader would, but marks cannot pile up without end', () => {
  const texts = ['👩‍🌾👩‍🌾', 'كَتَبَ', '🇸🇦🇪🇬', '👍🏽', '\u200fa\u200f', '1️⃣'];
  expect(texts.map((text) => charactersOf(text).length)).toEqual([2, 3, 2, 1, 1, 1]);
  const name = 'Evening tunes for the farm 👩‍🌾👩‍🌾';
  const fits = (text) => v.is(requiredText(30), text);
  expect([`${name}!`, `${name}!!`, `a${'\u0301'.repeat(400)}`].map(fits)).toEqual([
    true,
    false,
    false,
  ]);
});

test.for([
  ['PDF أرسله إلى المكتب قبل الظهر.', 'rtl'],
  ['سارة will call the office', 'ltr'],
  ['راجع https://example.test/a/long/address', 'rtl'],
  ['ab جد', 'ltr'],
  ['2027', undefined],
])('“%s” runs %s', ([text, direction]) => expect(directionOfText(text)).toBe(direction));

test.for([
  ['الحساب 1234 5678 9012، شكرًا', ['1234 5678 9012']],
  ['هاتف +966 50 123 4567 أو (011) 123-4567', ['+966 50 123 4567', '(011) 123-4567']],
  ['٠٥٠ ١٢٣ ٤٥٦٧', ['٠٥٠ ١٢٣ ٤٥٦٧']],
  ['من 10-12 في 2026-2027 بمبلغ 5000000', []],
])('the numbers in “%s” that keep their order are %j', ([text, numbers]) => {
  const pieces = splitAtDigitGroups(text);
  expect([pieces.join(''), pieces.filter((_, at) => at % 2)]).toEqual([text, numbers]);
});

test.for([
  ['٥', 5],
  ['\u200f۱۲', 12],
  ['٢٫٥', 2.5],
  ['٢.5', 2.5],
  ['2,5', 2.5],
  ['١٬٥٠٠', 1500],
  ['1 500', 1500],
  ['50,000', 50_000],
  ['1,250,300.5', 1_250_300.5],
  ['1.250.000', 1_250_000],
  ['1.125', 1.125],
  ['0,250', 0.25],
  ['1,500', NaN],
  ['50.000', NaN],
  ['1e3', NaN],
  ['', NaN],
])('“%s” reads as %s', ([text, number]) => expect(readNumber(text)).toBe(number));

test('a number with two meanings is asked about, with a way to write each', () => {
  const [issue] = v.safeParse(optionalNumber(1e12), '50.000').issues;
  expect(translators.en._(explainIssue(issue, 'Amount'))).toBe(
    'Amount: is it 50 or 50000? Write it in one of these two ways.',
  );
});

test('a date or a number that was copied out of Arabic text is read', () => {
  expect(v.parse(optionalDate, '\u200f٢٠٢٧-٠٣-٢٥\u200e')).toBe('2027-03-25');
  expect(v.parse(optionalNumber(9), '\u200f')).toBeNull();
});
