import { levelsOf, spreadOf } from '#tests/support/sound.ts';
import { expect, test } from './kit.ts';
import { RATE, recordOutput } from './output.ts';

/** 200 Hz in the left ear, so that a window of 20 ms holds whole waves. */
const tone = { entityName: 'wave', entityId: 'steady-focus', level: 100 };

/** Runs in the page: the length of the playing loop, in seconds. */
async function loopSeconds() {
  const { src } = document.querySelector('audio');
  const [{ key }] = JSON.parse(new URL(src).searchParams.get('sound')).loops;
  return (await (await caches.match(key)).blob()).size / 128_000;
}

test('with the server stopped, the real output is level across a seam and fades with the timer', async ({
  phone,
  network,
  server,
}, info) => {
  const audio = (name) => phone.evaluate((key) => document.querySelector('audio')[key], name);
  async function playFrom(second) {
    await phone.evaluate((to) => void (document.querySelector('audio').currentTime = to), second);
    await expect
      .poll(() => audio('currentTime'), { intervals: [50] })
      .toBeGreaterThan(second + 1.5);
  }

  await (await server.as()).post('/mix', { name: 'Steady', layers: [tone] });
  await phone.submitLogin('friend');
  await phone.says('Ready to work offline');
  await phone.goto('/sleep');
  await phone.choose('Sound', 'Steady');
  await phone.evaluate(() => document.querySelector('main [type=radio]').click());
  await phone.says('Steady\nPlay');
  await phone.says('On this device: it plays with no network.');
  await network.serverDown();
  await phone.goto('/sleep');
  await phone.press('Play');
  await expect.poll(() => audio('src')).toContain('/endless.wav');
  await phone.sounds('Steady');
  const seam = await phone.evaluate(loopSeconds);

  // The sound server drops samples when the machine stalls. A fault at the seam is in every take.
  let level, spread;
  await expect(async () => {
    await playFrom(seam - 12);
    // From ten seconds before the seam, through the crossfade and into the worker's next range.
    const levels = levelsOf(await recordOutput(17), RATE, 0.02);
    level = levels[0];
    spread = spreadOf(levels);
    expect(level).toBeGreaterThan(-30);
    expect(spread).toBeLessThan(1);
  }).toPass({ timeout: 90_000 });

  const duration = await audio('duration');
  expect(Math.round(duration / 60)).toBe(15);
  await playFrom(duration - 14);
  const fall = levelsOf(await recordOutput(14), RATE, 1).map((one) => one - level);
  const fading = fall.filter((one) => one < -1 && one > -60);
  expect(fall[0]).toBeGreaterThan(-1);
  expect(fading.length).toBeGreaterThanOrEqual(8);
  expect(fading).toEqual(fading.toSorted((a, b) => b - a));
  expect(fall.at(-1)).toBeLessThan(-50);
  await expect.poll(() => audio('paused')).toBe(true);
  // So the fade was in the audio, and the worker served it to the end.
  expect([await audio('volume'), await audio('src')]).toEqual([
    1,
    expect.stringContaining('/endless.wav'),
  ]);
  console.log(`${info.project.name}: the level spans ${spread.toFixed(2)} dB across the seam`);
});
