import { Screen } from './screen.ts';

/** The screens from registration to a subscription, and the profile. */
export class AccountPage extends Screen {
  field(label, within = this.page) {
    return within.getByLabel(this.t(label), { exact: true });
  }

  async fill(fields, within = this.page) {
    for (const [label, text] of Object.entries(fields)) await this.field(label, within).fill(text);
  }

  agree() {
    return this.byRole('checkbox', 'I agree to the terms and conditions').check();
  }

  /** Chooses a file with the button of this name, inside `within`. */
  async attach(button, file, within = this.page) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.button(button, undefined, within).click();
    await (await chooser).setFiles(file);
  }

  /** Orders the chosen subscription by this method, which must need no proof. */
  async order(method) {
    await this.byRole('radio', method).check();
    await this.agree();
    await this.button('Subscribe').click();
  }
}
