import { Screen } from './screen.ts';

/** The share dialog, and what waits at the top of a list. */
export class SharesPage extends Screen {
  get field() {
    return this.byRole('textbox', 'E-mail addresses');
  }

  /** Opens the dialog from a document's own page. */
  async open() {
    await this.device.plan.use('Share');
    await this.dialog.waitFor();
  }

  close() {
    return this.button('Close', undefined, this.dialog).click();
  }

  add(address) {
    return this.enter('E-mail addresses', address);
  }

  /** `access` is 'View only', 'Can edit' or 'Send each a copy'. */
  async send(addresses, access = 'View only') {
    await this.field.fill(addresses);
    await this.byRole('radio', access).check();
    await this.dialog.locator('[type=submit]').click();
  }

  /** A recipient's row in the list with this English title. */
  recipient(email, list = 'Shared with') {
    return this.named('listitem', email, this.byRole('list', list));
  }

  offer(title) {
    return this.named('listitem', title, this.byRole('region', 'Sent to you'));
  }

  /** `answer` is 'Accept' or 'Decline'. */
  answer(title, answer) {
    return this.button(answer, undefined, this.offer(title)).click();
  }
}
