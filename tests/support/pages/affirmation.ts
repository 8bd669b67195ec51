import { Screen } from './screen.ts';

/** The screens of the Affirmation programme, and what they show over any other. */
export class AffirmationPage extends Screen {
  show(path = '') {
    return this.page.goto(`/content/affirmation${path}`);
  }

  /** One of the header's six, by its mark. */
  indicator(mark) {
    return this.page.locator(`header button[aria-label^="${mark}: "]`);
  }

  /** On a phone, one that is not lit is on the More screen. */
  async openFromMore(mark) {
    await this.byRole('link', 'More', undefined, this.byRole('navigation', 'Main')).click();
    const name = new RegExp(`^${mark}: `);
    await this.page.getByRole('main').getByRole('button', { name }).click();
  }

  get stage() {
    return this.byRole('region', 'Your intention');
  }

  /** The days, hours, minutes and seconds of the counter in `within`. */
  counter(within) {
    return this.byRole('timer', 'Time elapsed', undefined, within).locator('strong');
  }

  get flash() {
    return this.page.locator('[data-flash]');
  }

  phrase(text) {
    return this.named('button', text);
  }

  /** Picks the option with this label from the choice with this English legend. */
  pick(legend, label) {
    return this.named('radio', label, this.byRole('group', legend)).check();
  }

  /** Presses a button of the open dialog. */
  answer(message) {
    return this.button(message, undefined, this.dialog).click();
  }

  goHome() {
    return this.byRole('link', 'Today', undefined, this.byRole('navigation', 'Main')).click();
  }
}
