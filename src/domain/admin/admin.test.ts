import { expect, test } from 'vitest';
import { dayAfterMonths } from './customer.ts';
import { withParagraphs } from './markup.ts';

test('an extension counts from the later of the end and now, and stays within its month', () => {
  const now = Date.parse('2027-01-10');
  expect(dayAfterMonths(Date.parse('2027-01-31'), 1, now)).toBe('2027-02-28');
  expect(dayAfterMonths(Date.parse('2020-05-05'), 12, now)).toBe('2028-01-10');
  expect(dayAfterMonths(null, 6, now)).toBe('2027-07-10');
});

test('typed text becomes paragraphs, around whatever is already marked', () => {
  const list = '<ul>\n<li>one</li>\n<li>two</li>\n</ul>';
  const html = `<p>Intro<br>more</p>\n\n${list}`;
  expect(withParagraphs(`Intro\nmore\n\n${list}`)).toBe(html);
  expect(withParagraphs(html)).toBe(html);
});

test('words in angle brackets stay text', () => {
  const typed =
    'Write to <help@example.test> or <li.wei@example.test> with <a short note>, <code> and 1<2.';
  const html = withParagraphs(typed);
  expect(html).toBe(`<p>${typed.replaceAll('<', '&lt;')}</p>`);
  expect(withParagraphs(html)).toBe(html);
  const pasted = '<p><b>A</b><br/><img src="x"><!-- note --><a href="/">b</a> &lt;em></p>';
  expect(withParagraphs(pasted)).toBe(pasted);
});
