/** What page models share: finding things by role, in the language under test. */
export class Screen {
  constructor(protected device) {}

  get page() {
    return this.device.page;
  }

  get t() {
    return this.device.t;
  }

  /** `message` is the control's English name, which is translated. */
  byRole(role, message, values?, within = this.page) {
    return within.getByRole(role, { name: this.t(message, values), exact: true });
  }

  button(message, values?, within = this.page) {
    return this.byRole('button', message, values, within);
  }

  /** Something named by what a user typed. */
  named(role, name, within = this.page) {
    return within.getByRole(role, { name, exact: true });
  }

  text(message, values?) {
    return this.page.getByText(this.t(message, values), { exact: true });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  /** Types into a field and presses Enter. */
  async enter(label, text, within = this.page) {
    const field = this.byRole('textbox', label, undefined, within);
    await field.fill(text);
    await field.press('Enter');
  }

  /** Picks an item from the menu of the thing with this name. */
  async choose(name, item) {
    await this.button('Options for {name}', { name }).click();
    await this.byRole('menuitem', item).click();
  }
}
