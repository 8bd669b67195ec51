import { setImmediate, setTimeout as pause } from 'node:timers/promises';

// A request needs several turns of the event loop. So long work pauses after a long step, and the
// requests that it held up are answered before its next one.

const LONG_MS = 8;

function isLongSince(start: number): boolean {
  return performance.now() - start > LONG_MS;
}

export async function thenGiveWay<T>(step: () => T | Promise<T>): Promise<T> {
  const start = performance.now();
  const result = await step();
  if (isLongSince(start)) await pause(LONG_MS);
  return result;
}

let lastTurn = Promise.resolve(0);

/** For work of many small steps. All such work takes turns, so a request waits for one step at a time. */
export function takeTurn(): Promise<number> {
  return (lastTurn = lastTurn.then(async (start) => {
    await (isLongSince(start) ? pause(LONG_MS) : setImmediate());
    return performance.now();
  }));
}
