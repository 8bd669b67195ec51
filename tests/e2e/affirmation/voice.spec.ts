import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { wavHeader } from '#domain/listening/endless/wav.ts';
import { expect, test } from '#tests/support/kit.ts';
import { EndlessPage } from '#tests/support/pages/endless.ts';
import { levelsOf, loudestFrequency } from '#tests/support/sound.ts';
import { wholeBrowser } from '#tests/support/whole-browser.ts';
import { root } from '../../../scripts/lib/project.js';

const HERTZ = 1230;

/** What the microphone hears: bursts, since Chromium takes a steady tone for noise and removes it. */
function microphoneFile() {
  const burst = (_, at) =>
    12_000 *
    Math.max(0, Math.sin((Math.PI * at) / 8000)) *
    Math.sin((2 * Math.PI * HERTZ * at) / 32_000);
  const samples = Buffer.from(new Int16Array(64_000).map(burst).buffer);
  const path = join(root, '.cache', 'microphone.wav');
  mkdirSync(join(root, '.cache'), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, Buffer.concat([wavHeader(1, samples.length), samples]));
  renameSync(`${path}.${process.pid}`, path);
  return path;
}

const args = [
  ...wholeBrowser.args,
  '--deny-permission-prompts',
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-audio-capture=${microphoneFile()}`,
];
test.use({ launchOptions: { ...wholeBrowser, args } });

async function speak(voice, words) {
  await voice.byRole('combobox', 'The words that you will say').fill(words);
  await voice.press('Record');
  await expect(voice.page.getByRole('timer')).toHaveText(/0:0[3-9]/);
}

test('a recording made offline is in the mix on her other device and in her export, and is hers alone', async ({
  app,
  page,
  context,
  network,
  server,
  secondDevice,
}) => {
  const voice = new EndlessPage(app);
  await context.grantPermissions(['microphone']);
  await app.signIn();
  await app.readyOffline();
  await network.serverDown();
  await page.goto('/content/affirmation/voice');
  await speak(voice, 'I am calm');
  await voice.press('Stop and save');
  await voice.press('Play {name}', { name: 'I am calm' });
  const heard = () => page.locator('main audio').evaluate(({ currentTime }) => currentTime);
  await expect.poll(heard).toBeGreaterThan(0.3);
  await page.goto('/sync');
  await expect(voice.byRole('region', 'Files waiting to upload')).toContainText('I am calm');
  await network.online();
  await app.synced();

  const laptop = await secondDevice();
  const there = new EndlessPage(laptop);
  await laptop.readyOffline();
  await laptop.page.goto('/content/affirmation/voice');
  await there.byRole('combobox', 'Sound').selectOption({ label: 'Brown noise' });
  await there.kept();
  await expect(there.button('Play the ticked recordings')).toBeEnabled();
  await network.serverDown();
  await there.press('Play the ticked recordings');
  await there.sounds();
  const over = await there.samples(8);
  const pitchIn = (samples) => loudestFrequency(samples, 32_000, 0.25, [800, 3000]);
  const pitchesIn = (samples) => [0, 8000].map((from) => pitchIn(samples.subarray(from)));
  expect(pitchesIn(over).some((hertz) => Math.abs(hertz - HERTZ) < 5)).toBe(true);
  // In the pause after it, the mix goes on.
  expect(levelsOf(over, 32_000, 1).at(-1)).toBeGreaterThan(-40);

  await there.byRole('radio', 'Quietly beneath it').check();
  const share = async () =>
    (await there.sound())?.loops.map(({ gain }) => gain).reduce((mix, own) => own / mix);
  await expect.poll(share).toBeCloseTo(0.07);

  await laptop.page.goto('/data');
  const saving = laptop.page.waitForEvent('download');
  await there.press('Export everything');
  const exported = unzipSync(readFileSync(await (await saving).path()));

  await network.online();
  const friend = await server.as('friend');
  const [{ audioUrl }] = (await friend.get('/recording')).body;
  const fetchAs = ({ accessToken }) =>
    fetch(server.url + audioUrl, { headers: { authorization: `Bearer ${accessToken}` } });
  const file = Buffer.from(await (await fetchAs(friend)).arrayBuffer());
  expect(Buffer.compare(file, exported[`recordings/${audioUrl.split('/').at(-1)}.wav`])).toBe(0);
  expect((await fetchAs(await server.as('member'))).status).toBe(404);
});

test('a refused microphone, a call and a full disk each say so, and lose nothing', async ({
  app,
  page,
  context,
}) => {
  const voice = new EndlessPage(app);
  const rows = voice.byRole('region', 'Recordings').getByRole('listitem');
  await page.addInitScript(() => {
    const { start } = MediaRecorder.prototype;
    MediaRecorder.prototype.start = function (slice) {
      window.microphone = this.stream.getAudioTracks()[0];
      start.call(this, slice);
    };
    // Chromium notices a lowered quota only after a while, so the refusal is made here.
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (window.isFull && this.name === 'uploadBytes')
        throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, values);
    };
  });
  await app.signIn();
  await page.goto('/content/affirmation/voice');
  await voice.byRole('combobox', 'The words that you will say').fill('Before the call');
  await voice.press('Record');
  await expect(page.getByRole('alert')).toContainText('may not use the microphone');
  await expect(voice.byRole('combobox', 'The words that you will say')).toHaveValue(
    'Before the call',
  );

  await context.grantPermissions(['microphone']);
  await page.reload();
  await speak(voice, 'Before the call');
  // A phone mutes the page's microphone when a call comes.
  await page.evaluate(() => window.microphone.dispatchEvent(new Event('mute')));
  await expect(page.getByRole('alert')).toContainText('What you had said is kept');
  await expect(rows).toHaveText([/Before the call.*0:0[2-9]/]);

  await page.evaluate(() => (window.isFull = true));
  await speak(voice, 'On a full disk');
  await voice.press('Stop and save');
  await expect(page.getByRole('alert')).toContainText('This device is full');
  await app.listen.show('Downloads');
  await page.evaluate(() => (window.isFull = false));
  await page.evaluate(() => history.go(-2));
  await voice.press('Try again');
  await expect(rows).toHaveText([/On a full disk.*0:0[2-9]/, /Before the call/]);
});
