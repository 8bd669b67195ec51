import { test as base } from '#tests/support/kit.ts';
import { launch } from './browsers.ts';
import { Phone } from './phone.ts';

export { expect } from '#tests/support/kit.ts';

export const test = base.extend({
  /** 'chromium', 'webkit' or 'firefox'. */
  engine: ['webkit', { option: true }],

  phone: async ({ engine, network }, use, info) => {
    const { driver, close } = await launch(engine);
    await use(new Phone(driver, network.url));
    if (info.status !== info.expectedStatus) {
      const picture = await driver.takeScreenshot().catch(() => '');
      await info.attach('screen', {
        body: Buffer.from(picture, 'base64'),
        contentType: 'image/png',
      });
    }
    await close();
  },
});
