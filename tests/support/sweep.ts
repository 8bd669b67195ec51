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

  /** The route itself, or for one with parameters a link to it on a screen already seen. */
  #addressOf(route) {
    if (!route.includes('$')) return route;
    const pattern = new RegExp(`^${route.replace(/\$\w+/g, '[^/]+')}$`);
    const link = [...this.#links].find((path) => pattern.test(path) && !allRoutes.includes(path));
    expect(link, `a link to ${route}`).toBeDefined();
    return link;
  }

  async visit(route, query = '') {
    const { page } = this;
    await page.evaluate(
      (href) => window.__TSR_ROUTER__.navigate({ href }),
      this.#addressOf(route) + query,
    );
    await expect(page.getByRole('heading', { level: 1 }), route).toBeVisible();
    await expect(page.locator('[role=status][class*=spinner]'), route).toHaveCount(0);
    const links = await page.evaluate(() =>
      [...document.querySelectorAll('a[href]')].map(
        (link) => link.getAttribute('href').split('?')[0],
      ),
    );
    for (const link of links) this.#links.add(link);
    const note = (where, faults) =>
      this.faults.push(...faults.map((one) => `${route}${where}: ${one}`));
    note(' untranslated', await page.evaluate(foreignWords));
    const where = ` at ${page.viewportSize().width} px`;
    note(where, await violationsOn(page));
    if (await sidewaysScrollOf(page)) note(where, ['scrolls sideways']);
    this.visited.add(route);
  }
}
