import { Screen } from './screen.ts';

/** The roster, a client's page, and comments wherever they show. */
export class ClientsPage extends Screen {
  show() {
    return this.page.goto('/clients');
  }

  get tab() {
    return this.byRole('link', 'Clients', undefined, this.byRole('navigation', 'Main'));
  }

  async add(name, email = '') {
    await this.button('Add a client').click();
    await this.byRole('textbox', 'Name').fill(name);
    await this.enter('E-mail', email);
    await this.dialog.waitFor({ state: 'hidden' });
  }

  get rows() {
    return this.byRole('table', 'Clients').locator('tbody tr');
  }

  /** A client's name and news, overdue actions, habit days, last activity and last session. */
  cells(name) {
    return this.rows.filter({ has: this.named('link', name) }).getByRole('cell');
  }

  get comments() {
    return this.byRole('list', 'Comments').getByRole('listitem');
  }

  async comment(text) {
    await this.byRole('textbox', 'Write a comment').fill(text);
    await this.button('Send').click();
  }

  /** Picks an item from the menu of the comment with this text. */
  async chooseOn(text, item) {
    await this.button(
      'Options for the comment',
      undefined,
      this.comments.filter({ hasText: text }),
    ).click();
    await this.byRole('menuitem', item).click();
  }
}
