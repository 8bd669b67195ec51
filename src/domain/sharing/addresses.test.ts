import { expect, test } from 'vitest';
import { isAddress, splitAddresses } from './addresses.ts';

test('a pasted list is split at commas, semicolons and spaces, in either script', () => {
  expect(splitAddresses('A@x.org, b@x.org؛c@x.org،\n\u200fd@x.org\u200e\t')).toEqual([
    'a@x.org',
    'b@x.org',
    'c@x.org',
    'd@x.org',
  ]);
});

test('the names in a list copied from a mail program are dropped, and no address with them', () => {
  expect(splitAddresses('"Ali, Sara" <s@x.org>; هدى علي <h@x.org>, a@x.org <b@x.org>')).toEqual([
    's@x.org',
    'h@x.org',
    'a@x.org',
    'b@x.org',
  ]);
});

test('an address is text, at, text, dot, text', () => {
  const tried = ['a@x.org', 'a.b+c@x.co.uk', 'a@x', 'a@x.', '@x.org', 'a@b@x.org', 'a'];
  expect(tried.filter(isAddress)).toEqual(['a@x.org', 'a.b+c@x.co.uk']);
});
