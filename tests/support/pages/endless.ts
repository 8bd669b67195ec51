import { expect } from '@playwright/test';
import { Screen } from './screen.ts';

/** Sleep, Focus, the mixer and her own voice, and the file that the player is given. */
export class EndlessPage extends Screen {
  get audio() {
    return this.page.locator('body > audio');
  }

  /** Presses a button of the screen itself, and not of the player's bar. */
  press(message, values?) {
    return this.button(message, values, this.page.getByRole('main')).click();
  }

  /** The first time, the server has to synthesise it. */
  kept() {
    return expect(this.text('On this device: it plays with no network.')).toBeVisible({
      timeout: 120_000,
    });
  }

  /** What the worker is asked to mix, or null while a file plays. */
  sound() {
    return this.audio.evaluate(({ src }) =>
      JSON.parse(new URL(src || 'about:blank').searchParams.get('sound')),
    );
  }

  /** Waits until the player's element has moved on in a file at an address like this. */
  async sounds(address = /\/endless\.wav/) {
    await expect(this.audio).toHaveAttribute('src', address, { timeout: 60_000 });
    const time = () => this.audio.evaluate(({ currentTime }) => currentTime);
    const from = await time();
    await expect.poll(time, { timeout: 60_000 }).toBeGreaterThan(from + 0.3);
  }

  /** Moves the element itself. A negative number counts from the file's end. */
  skipTo(seconds) {
    return this.audio.evaluate(
      (audio, to) => (audio.currentTime = to < 0 ? audio.duration + to : to),
      seconds,
    );
  }

  /** The left ear of the first seconds of what it plays, at 32 kHz. */
  async samples(seconds) {
    const left = await this.audio.evaluate(async ({ src }, length) => {
      const headers = { range: `bytes=44-${43 + length * 128_000}` };
      const both = new Int16Array(await (await fetch(src, { headers })).arrayBuffer());
      return both.filter((_, at) => at % 2 === 0).join();
    }, seconds);
    return Float32Array.from(left.split(','), (sample) => sample / 32768);
  }
}
