// WebDriver drives this one, so it needs chromedriver. Playwright turns on Chromium's log of the
// network, which keeps what the worker sends: 140 MB more in half an hour.
import { setTimeout as pause } from 'node:timers/promises';
import { launch } from '#tests/engines/browsers.ts';
import { Phone } from '#tests/engines/phone.ts';
import { expect, test } from '#tests/support/kit.ts';
import { percentile, record, repeated } from './figures.ts';
import { memoryMeter } from './memory.ts';

const TABLE = 'Growth of all the browser’s processes, in MB';
const MINUTE_MS = 60_000;

async function measure(network, play) {
  test.setTimeout(40 * MINUTE_MS);
  const { driver, home, close } = await launch('chromium');
  const phone = new Phone(driver, network.url);
  await phone.submitLogin('friend');
  await phone.says('Ready to work offline');
  await phone.goto('/sleep');
  await phone.choose('Sound', 'Rainy night');
  await phone.says('Rainy night\nPlay');
  await phone.says('On this device: it plays with no network.');
  await network.serverDown();
  await pause(5000);

  const read = memoryMeter(home);
  const before = read();
  const [mixing] = await Promise.all([repeated(200, () => pause(50).then(read)), play(phone)]);
  record(TABLE, 'At most, in the first 10 s', Math.max(...mixing) - before);
  // The middle of a minute's readings, since garbage comes and goes.
  const usual = async () => percentile(await repeated(30, () => pause(2000).then(read)), 0.5);
  await pause(4 * MINUTE_MS);
  const early = await usual();
  await pause(24 * MINUTE_MS);
  record(TABLE, 'From the 5th minute to the 30th', (await usual()) - early);
  expect(await phone.evaluate(() => document.querySelector('audio').paused)).toBe(false);
  await close();
}

test('A bare looping element (baseline)', ({ network }) =>
  measure(network, async (phone) => {
    await phone.evaluate(() => {
      const audio = Object.assign(new Audio('/media/audio/opening/source-rain.mp3'), {
        loop: true,
      });
      const button = Object.assign(document.createElement('button'), { textContent: 'Bare' });
      button.onclick = () => audio.play();
      document.querySelector('main').prepend(button, audio);
    });
    await phone.press('Bare');
  }));

test('Four layers', ({ network }) => measure(network, (phone) => phone.press('Play')));
