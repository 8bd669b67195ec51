import { expect, test } from 'vitest';
import { joinPhone, phoneFault } from './phone.ts';

test.for([
  ['+966', '٠٥٠ ١٢٣ ٤٥٦٧', '+9660501234567'],
  ['0020', '10-1234-5678', '+201012345678'],
  ['966', '+971 50 123 4567', '+971501234567'],
  ['', '00971501234567', '+971501234567'],
])('the code %s and the number %s are %s', ([code, number, joined]) => {
  expect([phoneFault(code, number), joinPhone(code, number)]).toEqual([undefined, joined]);
});

test('a code has at most three digits, and a number eleven after any leading zero', () => {
  expect(phoneFault('9666', '501234567')).toBe('code');
  expect(phoneFault('49', '015123456789')).toBeUndefined();
  expect(phoneFault('49', '151234567890')).toBe('number');
  expect(phoneFault('49', ' ')).toBe('missing');
});
