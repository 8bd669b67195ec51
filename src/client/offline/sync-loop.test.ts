import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Unreachable, watchedBody } from './http.ts';
import { SyncLoop } from './sync-loop.ts';

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

function loopOf(sync, random = () => 1) {
  const times = [];
  const loop = new SyncLoop(() => times.push(Date.now()) && sync(), random);
  return { loop, times };
}

test('rule 11: a burst of writes is one sync, 300 ms after the last', async () => {
  const { loop, times } = loopOf(async () => undefined);
  for (let n = 0; n < 3; n += 1) {
    loop.soon();
    await vi.advanceTimersByTimeAsync(200);
  }
  await vi.advanceTimersByTimeAsync(60_000);
  expect(times).toEqual([700]);
});

test.for([
  [1, [0, 1, 3, 7, 15, 31, 61]],
  [0, [0, 0.5, 1.5, 3.5, 7.5, 15.5, 30.5, 45.5, 60.5]],
])('rule 9: retries back off to 30 s at most, with jitter %i', async ([jitter, seconds]) => {
  const { loop, times } = loopOf(
    () => Promise.reject(new Unreachable()),
    () => jitter,
  );
  await loop.now();
  await vi.advanceTimersByTimeAsync(61_000);
  expect([times.map((ms) => ms / 1000), loop.state.get().obstacle]).toEqual([seconds, 'offline']);
});

test('rule 11: pokes during a sync cause one more after it, never two at once', async () => {
  const { loop, times } = loopOf(() => new Promise((resolve) => setTimeout(resolve, 1000)));
  for (let n = 0; n < 3; n += 1) void loop.now();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(times).toEqual([0, 1000]);
});

test('rule 9: a reply that hangs halfway counts as no answer', async () => {
  const reading = watchedBody(new Response(new ReadableStream())).getReader().read();
  const failure = expect(reading).rejects.toBeInstanceOf(Unreachable);
  await vi.advanceTimersByTimeAsync(15_000);
  await failure;
});

test('a sync that goes through clears "offline" at once, even with another due', async () => {
  const replies = [
    Promise.reject(new Unreachable()),
    Promise.resolve(),
    new Promise(() => undefined),
  ];
  const { loop } = loopOf(() => replies.shift());
  await loop.now();
  void loop.now();
  void loop.now();
  await vi.advanceTimersByTimeAsync(0);
  expect(loop.state.get()).toMatchObject({ running: true, obstacle: undefined });
});
