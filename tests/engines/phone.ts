import { expect } from '@playwright/test';
import { Key, Select } from 'selenium-webdriver';
import { DEMO_PASSWORD } from '#tests/support/server-process.ts';

/** Runs in the page: the visible control or field with this name, in the dialog if one is open. */
function controlNamed(name) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return [...scope.querySelectorAll('a, button, input, select, textarea')].find(
    (control) =>
      !control.disabled &&
      control.getClientRects().length &&
      (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent).trim() === name,
  );
}

/** The app in English, in a browser that WebDriver drives. */
export class Phone {
  constructor(
    public driver,
    private origin,
  ) {}

  goto(path) {
    return this.driver.get(this.origin + path);
  }

  evaluate(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  /** Does something to a control, once it is there and holds still. */
  #use(name, act) {
    return expect(async () => {
      const control = await this.evaluate(controlNamed, name);
      expect(control, `a control named "${name}"`).toBeTruthy();
      await this.evaluate((element) => element.scrollIntoView({ block: 'center' }), control);
      await act(control);
    }).toPass({ timeout: 60_000, intervals: [100] });
  }

  press(name) {
    return this.#use(name, (control) => control.click());
  }

  shows(name) {
    return this.#use(name, () => undefined);
  }

  type(name, text) {
    return this.#use(name, (field) => field.sendKeys(text));
  }

  enter(name, text) {
    return this.type(name, text + Key.ENTER);
  }

  choose(name, option) {
    return this.#use(name, (select) => new Select(select).selectByVisibleText(option));
  }

  says(text) {
    return expect.poll(() => this.evaluate(() => document.body.innerText)).toContain(text);
  }

  /** `prepare` runs in the page before the form is sent. */
  async submitLogin(who, prepare = () => undefined) {
    await this.goto('/icons/icon.svg');
    await this.evaluate(
      () => void Object.assign(localStorage, { locale: 'en', cookiesAccepted: '1' }),
    );
    await this.goto('/login');
    await this.type('E-mail', `${who}@masar.test`);
    await this.evaluate(prepare);
    await this.enter('Password', DEMO_PASSWORD);
  }

  syncIs(state) {
    const read = () => document.querySelector('[data-sync]')?.dataset.sync;
    return expect.poll(() => this.evaluate(read), { intervals: [100] }).toBe(state);
  }

  /** Waits until this track is in the player and its sound has really moved on. */
  async sounds(track) {
    const bar = () => document.querySelector('[aria-label=Player]')?.innerText ?? '';
    await expect.poll(() => this.evaluate(bar)).toContain(track);
    const time = () => this.evaluate(() => document.querySelector('audio').currentTime);
    const from = await time();
    await expect.poll(time, { intervals: [100] }).toBeGreaterThan(from + 0.5);
  }
}
