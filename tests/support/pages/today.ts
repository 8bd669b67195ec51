import { Screen } from './screen.ts';

export class TodayPage extends Screen {
  get card() {
    return this.byRole('region', 'Today');
  }

  /** The names of the listed actions, in order. */
  names(within = this.card) {
    return within.getByRole('checkbox').evaluateAll((boxes) => boxes.map((box) => box.ariaLabel));
  }

  row(name) {
    return this.page.getByRole('listitem').filter({ has: this.named('checkbox', name) });
  }

  /** The names in one of the lists, such as 'Overdue'. */
  namesIn(list) {
    return this.names(this.byRole('list', list));
  }

  async add(text) {
    await this.button('Quick add').click();
    await this.enter('Action name', text);
  }

  /** `day` is a button of the sheet, such as 'Tomorrow'. */
  async postpone(name, day) {
    await this.button('Choose a day for {name}', { name }).click();
    await this.button(day, undefined, this.dialog).click();
  }

  skip(name) {
    return this.button('Skip {name}', { name }).click();
  }

  edit(name) {
    return this.row(name).getByRole('button').first().click();
  }

  /** `screen` is an item of Today's menu, such as 'Inbox'. */
  async open(screen) {
    await this.button('More for Today').click();
    await this.byRole('menuitem', screen).click();
  }
}

export class SearchDialog extends Screen {
  get field() {
    return this.byRole('combobox', 'Search everything');
  }

  get results() {
    return this.dialog.getByRole('option');
  }

  /** What the last search or link led to. */
  get found() {
    return this.page.locator('[data-found]');
  }

  async find(query) {
    await this.button('Search').click();
    await this.field.fill(query);
  }

  async openFirst(query) {
    await this.find(query);
    await this.results.first().click();
  }
}
