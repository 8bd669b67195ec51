import { expect } from '@playwright/test';
import { Screen } from './screen.ts';

/** The demo member's playlist. */
export const evening = {
  name: 'هدوء المساء',
  tracks: ['174 Hz · Grounding', 'Heart chakra', '528 Hz · Harmony'],
  urls: ['solfeggio-174', 'chakra-heart', 'solfeggio-528'].map((one) => `/media/audio/${one}.mp3`),
};

export class FullPlayer extends Screen {
  get view() {
    return this.byRole('dialog', 'Now playing');
  }

  async open() {
    await this.page.getByRole('button', { name: this.t('Open the player') }).click();
    await this.view.waitFor();
  }

  press(control) {
    return this.button(control, undefined, this.view).click();
  }

  /** A property of the audio element itself. */
  audio(name) {
    return this.page.locator('body > audio').evaluate((audio, key) => audio[key], name);
  }
}

export class DownloadsPage extends Screen {
  async show() {
    await this.page.goto('/downloads');
    await this.byRole('heading', 'Downloads').waitFor();
  }

  card(name) {
    return this.named('region', name);
  }

  /** The addresses in the media cache, with those of parts: by default, of audio and video. */
  async cached(pattern = /\.mp[34]/) {
    const urls = await this.page.evaluate(async () => {
      const name = (await caches.keys()).find((one) => one.startsWith('masar-media'));
      const keys = name ? await (await caches.open(name)).keys() : [];
      return keys.map(({ url }) => url.slice(location.origin.length));
    });
    return urls.filter((url) => pattern.test(url)).sort();
  }

  /** Does what a browser does when space runs short. */
  evict(url) {
    return this.page.evaluate(async (path) => {
      const name = (await caches.keys()).find((one) => one.startsWith('masar-media'));
      await (await caches.open(name)).delete(path);
    }, url);
  }

  /** The SHA-256 of what the page gets for an address, which for a download the worker answers. */
  digest(url, headers = {}) {
    return this.page.evaluate(
      async ([path, headers]) => {
        const bytes = await (await fetch(path, { headers })).arrayBuffer();
        const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
        return [...hash].map((byte) => byte.toString(16).padStart(2, '0')).join('');
      },
      [url, headers],
    );
  }

  /** Limits this tab's downloads to so many bytes a second. -1 lifts the limit. */
  async throttle(downloadThroughput) {
    if (this.cdp?.page !== this.page) {
      this.cdp = { page: this.page, session: await this.page.context().newCDPSession(this.page) };
      await this.cdp.session.send('Network.enable');
    }
    const conditions = { offline: false, latency: 0, uploadThroughput: -1, downloadThroughput };
    await this.cdp.session.send('Network.emulateNetworkConditions', conditions);
  }
}

/** Waits until a video or audio element's own clock has moved on. */
export async function expectPlaying(media) {
  const time = () => media.evaluate((element) => element.currentTime);
  const from = await time();
  await expect.poll(time, { timeout: 60_000 }).toBeGreaterThan(from + 0.3);
}
