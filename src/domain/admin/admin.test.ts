import { expect, test } from 'vitest';
import { dayAfterMonths } from './customer.ts';
import { marked, withoutParagraphs, withParagraphs } from './markup.ts';

test('an extension counts from the later of the end and now, and stays within its month', () => {
  const now = Date.parse('2027-01-10');
  expect(dayAfterMonths(Date.parse('2027-01-31'), 1, now)).toBe('2027-02-28');
  expect(dayAfterMonths(Date.parse('2020-05-05'), 12, now)).toBe('2028-01-10');
  expect(dayAfterMonths(null, 6, now)).toBe('2027-07-10');
});

test('typed text becomes paragraphs, around whatever is already marked', () => {
  const { text } = marked('Intro\nmore one\ntwo', 11, 18, 'list');
  const html = '<p>Intro<br>more</p>\n\n<ul>\n<li>one</li>\n<li>two</li>\n</ul>';
  expect(withParagraphs(text)).toBe(html);
  expect(withParagraphs(html)).toBe(html);
  expect(withoutParagraphs('<h2>A</h2><p>b</p><p>c</p>')).toBe('<h2>A</h2>\n\nb\n\nc');
});

test('words in angle brackets stay text, and come back to the editor as they were typed', () => {
  const typed =
    'Write to <help@example.test> or <li.wei@example.test> with <a short note>, <code> and 1<2.';
  const html = withParagraphs(typed);
  expect(html).toBe(`<p>${typed.replaceAll('<', '&lt;')}</p>`);
  expect([withParagraphs(html), withoutParagraphs(html)]).toEqual([html, typed]);
  const pasted = '<p><b>A</b><br/><img src="x"><!-- note --><a href="/">b</a> &lt;em></p>';
  expect(withParagraphs(withoutParagraphs(pasted))).not.toContain('<em>');
  expect(withParagraphs(pasted)).toBe(pasted);
});
