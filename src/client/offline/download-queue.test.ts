import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DownloadQueue } from './download-queue.ts';
import { Refused, Unreachable } from './http.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const refusal = (statusCode) => new Refused({ statusCode, code: 'error', message: [] });

/** `errorOf` says how a try fails, if it does. */
function start(urls, errorOf) {
  const [tried, done] = [[], []];
  const queue = new DownloadQueue({
    needed: () => [...urls].filter((url) => !done.includes(url)),
    async fetch(url, _, onProgress) {
      await Promise.resolve();
      const error = errorOf(url, tried.push(url));
      if (error) throw error;
      onProgress({ received: 1, total: 1 });
      done.push(url);
    },
    onChange() {},
    random: () => 1,
  });
  queue.review();
  return { queue, tried, done };
}

test.each([500, 503, 408, 429])('a %i is tried again by itself, after a wait', async (status) => {
  const { queue, tried, done } = start('ab', (_, count) => count === 1 && refusal(status));
  await vi.advanceTimersByTimeAsync(0);
  expect([tried, queue.failures.get('a')]).toEqual([['a'], 'busy']);
  await vi.advanceTimersByTimeAsync(30_000);
  expect([done.toSorted(), queue.failures.size]).toEqual([['a', 'b'], 0]);
});

test('a 404 is not tried again', async () => {
  const { queue, tried } = start('ab', (url) => url === 'a' && refusal(404));
  await vi.advanceTimersByTimeAsync(300_000);
  expect([tried, queue.failures.get('a')]).toEqual([['a', 'b'], 'refused']);
});

test.each([
  ['an answer that is no media', new Unreachable()],
  ['a 500', refusal(500)],
])('files that always get %s block no other, and take turns', async (_, error) => {
  const { tried, done } = start('abcd', (url) => 'ab'.includes(url) && error);
  await vi.advanceTimersByTimeAsync(120_000);
  expect(done).toEqual(['c', 'd']);
  expect(tried.slice(0, 8).join('')).toBe('abcdabab');
  expect(tried.length).toBeLessThan(20);
});
