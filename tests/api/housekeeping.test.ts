import { expect, onTestFinished, vi } from 'vitest';
import { DAY_MS, limits } from '#domain/limits.ts';
import { issueLinkToken } from '#server/auth/link-tokens.ts';
import { scheduleHousekeeping } from '#server/housekeeping.ts';
import { storedRows } from '#tests/support/stored.ts';
import { test } from '#tests/support/test-server.ts';

test('expired sign-ins, links and counts of tries are purged at the start and each hour', async ({
  server,
}) => {
  const addOneOfEach = async () =>
    issueLinkToken(server.services, (await server.signUp()).id, 'autologin');
  const letAllExpire = () => (server.now += (limits.signInDays + 1) * DAY_MS);
  async function counts() {
    const { sign_ins, link_tokens, rate_limits } = await storedRows(server.env);
    return [sign_ins.length, link_tokens.length, rate_limits.length];
  }
  await addOneOfEach();
  letAllExpire();
  await addOneOfEach();
  expect(await counts()).toEqual([2, 2, 2]);

  await scheduleHousekeeping(server.services)();
  expect(await counts()).toEqual([1, 1, 1]);

  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  // Its first pass reads the clock at once.
  const stop = scheduleHousekeeping(server.services);
  letAllExpire();
  vi.advanceTimersByTime(60 * 60_000);
  await stop();
  expect(await counts()).toEqual([0, 0, 0]);
});
