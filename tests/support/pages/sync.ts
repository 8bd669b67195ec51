import { Screen } from './screen.ts';

export class SyncPage extends Screen {
  /** The header's link, with `data-sync` and `data-waiting`. */
  get indicator() {
    return this.page.locator('[data-sync]');
  }

  async show() {
    await this.indicator.click();
    await this.byRole('heading', 'Sync').waitFor();
  }

  get waiting() {
    return this.byRole('region', 'Waiting to sync').getByRole('listitem');
  }

  issue(title) {
    return this.named('region', title);
  }

  /** `way` is 'Retry', 'Keep as my own copy', 'View my copy' or 'Discard'. */
  resolve(title, way) {
    return this.button(way, undefined, this.issue(title)).click();
  }
}
