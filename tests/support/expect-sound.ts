import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** The screen has a heading, no axe violation, and no sideways scroll. */
export async function expectSound(page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  // A bar that happens to half cover a control would make it count as too small to tap.
  const bars = await page.evaluateHandle(() =>
    [...document.querySelectorAll('#app > * > *')].filter(
      (bar) => getComputedStyle(bar).position === 'sticky',
    ),
  );
  const place = (position) =>
    bars.evaluate((all, value) => all.forEach((bar) => (bar.style.position = value)), position);
  await place('static');
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  await place('');
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    page.url(),
  ).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, `sideways scroll on ${page.url()}`).toBeLessThanOrEqual(0);
}
