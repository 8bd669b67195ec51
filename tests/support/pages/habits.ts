import { Screen } from './screen.ts';

/** Schedules, amounts, and the page of a habit or a measured action. */
export class HabitPage extends Screen {
  /** In the open "Repeat" dialog. `weekdays` are names as the screen has them. */
  async chooseRepeat(kind, weekdays = []) {
    const dialog = this.byRole('dialog', 'Repeat');
    await this.byRole('combobox', 'How often').selectOption({ label: this.t(kind) });
    for (const box of await dialog.getByRole('checkbox').all()) {
      await box.setChecked(
        weekdays.includes(await box.evaluate((one) => one.labels[0].innerText.trim())),
      );
    }
    await this.button('Save', undefined, dialog).click();
  }

  /** Two taps, from Today or a plan. */
  async addAmount(name, amount) {
    await this.button('Add an amount to {name}', { name }).click();
    await this.named('button', `+${amount}`, this.dialog).click();
  }

  get summary() {
    return this.byRole('region', 'How it is going');
  }

  /** `day` is the start of the day's name, such as "Friday, January 8". */
  async mark(day, state) {
    await this.page.getByRole('radio', { name: `${day}:` }).check();
    await this.byRole('radio', state).check();
  }
}
