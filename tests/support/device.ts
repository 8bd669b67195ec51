import { expect } from '@playwright/test';
import { AccountPage } from './pages/account.ts';
import { ListenPage, PlayerBar } from './pages/listening.ts';
import { PlanPage, PlansPage } from './pages/plans.ts';
import { Screen } from './pages/screen.ts';
import { SyncPage } from './pages/sync.ts';
import { DEMO_PASSWORD } from './server-process.ts';

/** One tab of the app on one device, with its page models. */
export class Device {
  screen = new Screen(this);
  account = new AccountPage(this);
  plans = new PlansPage(this);
  plan = new PlanPage(this);
  listen = new ListenPage(this);
  player = new PlayerBar(this);
  sync = new SyncPage(this);

  constructor(
    public page,
    public t,
  ) {}

  /** Fills in the login form. `who` is member, friend, guest, admin, or a whole address. */
  async submitLogin(who = 'friend', password = DEMO_PASSWORD) {
    if (new URL(this.page.url()).pathname !== '/login') await this.page.goto('/login');
    await this.screen
      .byRole('textbox', 'E-mail')
      .fill(who.includes('@') ? who : `${who}@masar.test`);
    await this.page.getByLabel(this.t('Password'), { exact: true }).fill(password);
    await this.screen.button('Log in').click();
  }

  /** Signs a subscriber in. `friend` has no documents, and `member` has the samples. */
  async signIn(who = 'friend') {
    await this.submitLogin(who);
    await this.page.waitForURL('/portal');
    await this.sync.indicator.waitFor();
  }

  /** Waits until the worker controls the page, and documents and catalogue are on the device. */
  async readyOffline() {
    await this.screen
      .byRole('link', 'Today', undefined, this.screen.byRole('navigation', 'Main'))
      .click();
    await expect(this.screen.text('Ready to work offline')).toBeVisible({ timeout: 60_000 });
    await expect
      .poll(() => this.page.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe('activated');
  }

  /** Waits until nothing waits and the last sync went through. It allows for the longest back-off. */
  synced() {
    return expect(this.sync.indicator).toHaveAttribute('data-sync', 'synced', { timeout: 60_000 });
  }

  /** Waits until exactly this many changes wait, all of them saved. */
  async waiting(count) {
    await expect(this.sync.indicator).toHaveAttribute('data-waiting', String(count));
    await expect(this.sync.indicator).not.toHaveAttribute('data-sync', 'saving');
  }

  /** Cuts or restores the network of this device alone. */
  setOffline(offline) {
    return this.page.context().setOffline(offline);
  }

  async newTab(path = '/') {
    const tab = new Device(await this.page.context().newPage(), this.t);
    await tab.page.goto(path);
    return tab;
  }

  /** Closes the app, and opens it again at `path`. */
  async reopen(path = '/') {
    const context = this.page.context();
    await this.page.close();
    this.page = await context.newPage();
    await this.page.goto(path);
  }
}
