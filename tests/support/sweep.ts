import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { root } from '../../scripts/lib/project.js';
import { sidewaysScrollOf, violationsOn } from './expect-sound.ts';

const tree = readFileSync(join(root, 'src/client/app/routes.gen.ts'), 'utf8');
const [table] = /interface FileRoutesByTo \{[^}]+/.exec(tree);

/** Every route of the app. One with a parameter comes after those that may link to it. */
export const allRoutes = [...table.matchAll(/^ {2}'(.+)':/gm)]
  .map(([, path]) => path)
  .sort((a, b) => a.split('$').length - b.split('$').length || a.length - b.length);

/** Runs in the page: the app's own words that are in the other script, or are a message's id. */
function foreignWords() {
  const isArabic = document.documentElement.lang === 'ar';
  const foreign = isArabic ? /^[^\u0621-\u064a]*[a-z]{3}[^\u0621-\u064a]*$/ : /[\u0621-\u064a]/;
  const looksLikeId = /^(?=.*[a-z][A-Z]|.*[a-zA-Z]\d)[\w+/]{6}$/;
  // What users wrote, addresses and names of languages say so, by direction or language.
  const theirs =
    'bdi, body [dir=auto], body [dir=ltr], body [lang], code, option, noscript, textarea';
  const found = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    const text = data.replace(/\u2068.*?\u2069|«.*?»|“.*?”|\S+@\S+|https?:\S+/g, '').trim();
    if (!parentElement.closest(theirs) && (foreign.test(text) || looksLikeId.test(text)))
      found.push(text);
  }
  return found;
}

/** Goes from screen to screen in one open app, and notes all that is wrong. */
export class Sweep {
  faults = [];
  visited = new Set();
  #links = new Set();

  constructor(private page) {}

  #linksTo(route) {
    const pattern = new RegExp(`^${route.replace(/\$\w+/g, '[^/]+')}$`);
    return [...this.#links].filter((path) => pattern.test(path) && !allRoutes.includes(path));
  }

  /** The route itself, or for one with parameters a link to it: on a screen already seen, or on one above it. */
  async #addressOf(route) {
    if (!route.includes('$')) return route;
    const above = allRoutes.findLast((other) => route.startsWith(`${other}/`));
    for (const href of this.#linksTo(above)) {
      if (this.#linksTo(route).length === 0) await this.#open(href);
    }
    const [link] = this.#linksTo(route);
    expect(link, `a link to ${route}`).toBeDefined();
    return link;
  }

  async #open(href) {
    const { page } = this;
    await page.evaluate((href) => window.__TSR_ROUTER__.navigate({ href }), href);
    await expect(page.getByRole('heading', { level: 1 }), href).toBeVisible();
    await expect(page.locator('[role=status][class*=spinner]'), href).toHaveCount(0);
    const links = await page.evaluate(() =>
      [...document.querySelectorAll('a[href]')].map(
        (link) => link.getAttribute('href').split('?')[0],
      ),
    );
    for (const link of links) this.#links.add(link);
  }

  async visit(route, query = '') {
    const { page } = this;
    await this.#open((await this.#addressOf(route)) + query);
    const note = (where, faults) =>
      this.faults.push(...faults.map((one) => `${route}${where}: ${one}`));
    note(' untranslated', await page.evaluate(foreignWords));
    const where = ` at ${page.viewportSize().width} px`;
    note(where, await violationsOn(page));
    if (await sidewaysScrollOf(page)) note(where, ['scrolls sideways']);
    this.visited.add(route);
  }
}
