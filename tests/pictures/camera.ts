import { Screen } from '#tests/support/pages/screen.ts';

export const cameraPhone = { viewport: { width: 360, height: 800 }, deviceScaleFactor: 2 };
/** With the phone's width, the shape of a slide's picture. */
const HEIGHT = 396;
const RING = '4px solid #ffb300';

/** Takes the pictures of one deck, in one language. */
export class Camera extends Screen {
  constructor(
    device,
    private deck,
    private language,
  ) {
    super(device);
  }

  /** Waits for the pictures in view, and hides the toasts. */
  async settle() {
    await this.page.waitForFunction(() =>
      [...document.images].every(
        (image) =>
          image.complete ||
          !image.checkVisibility() ||
          image.y > innerHeight ||
          image.x < 0 ||
          image.x > innerWidth,
      ),
    );
    const toasts = this.page.locator('[popover][aria-live]');
    await toasts.evaluate(({ style }) => (style.visibility = 'hidden'));
  }

  async #save(name, top) {
    const { width, height } = this.page.viewportSize();
    await this.settle();
    await this.page.screenshot({
      path: `.cache/slides/${this.deck}-${name}-${this.language}.png`,
      clip: { x: 0, y: Math.max(0, Math.min(top, height - HEIGHT)), width, height: HEIGHT },
      animations: 'disabled',
    });
  }

  /** The part of the screen that begins at `subject`, by default the screen's heading. */
  async from(name, subject = this.page.getByRole('heading', { level: 1 })) {
    await subject.evaluate((element) => {
      const { top } = element.getBoundingClientRect();
      if (top < 100 || top > 330) scrollBy(0, top - 130);
    });
    await this.#save(name, (await subject.boundingBox()).y - 10);
  }

  /** The part of the screen around `subject`, with a ring on it. */
  async ring(name, subject) {
    await subject.evaluate((element, outline) => {
      element.scrollIntoView({ block: 'center' });
      document.activeElement.blur();
      Object.assign(element.style, { outline, outlineOffset: '3px' });
    }, RING);
    const { y, height } = await subject.boundingBox();
    await this.#save(name, y + height / 2 - HEIGHT / 2);
    await subject.evaluate(({ style }) => (style.outline = ''));
  }

  /** Opens a screen under /content, and waits for its documents and pictures. */
  async visit(path) {
    await this.page.goto(`/content/${path}`);
    await this.page.getByRole('heading', { level: 1 }).waitFor();
    await this.device.synced();
    await this.text('Loading...').first().waitFor({ state: 'hidden' });
  }
}
