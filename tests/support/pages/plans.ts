import { Screen } from './screen.ts';

export class PlansPage extends Screen {
  async show() {
    await this.byRole('link', 'Plans', undefined, this.page.getByRole('navigation')).click();
    await this.byRole('heading', 'Plans').waitFor();
  }

  link(name) {
    return this.named('link', name);
  }

  folder(name) {
    return this.named('region', name);
  }

  /** Makes a plan, and lands on its page. */
  async create(name) {
    await this.show();
    await this.enter('New plan', name);
    await this.byRole('textbox', 'New aspect').waitFor();
  }

  async open(name) {
    await this.show();
    await this.link(name).click();
    await this.button('Print').waitFor();
  }
}

export class PlanPage extends Screen {
  aspect(name) {
    return this.named('region', name);
  }

  goal(name) {
    return this.named('group', name);
  }

  /** Its row in the table, or its card. */
  action(name) {
    return this.named('row', name).or(this.named('listitem', name));
  }

  /** The button of one of an action's cells, by its column's English name. */
  cell(action, column) {
    return this.action(action).getByRole('button', { name: new RegExp(`^${this.t(column)}(:|$)`) });
  }

  handle(name) {
    return this.button('Reorder {name}', { name });
  }

  checkbox(action) {
    return this.named('checkbox', action);
  }

  addAspect(name) {
    return this.enter('New aspect', name);
  }

  addGoal(aspect, name) {
    return this.enter('New goal', name, this.aspect(aspect));
  }

  addAction(goal, name) {
    return this.enter('New action', name, this.goal(goal));
  }

  /** Taps the name of the plan or of any part, and gives the field that opens. */
  async edit(name) {
    await this.named('button', name).click();
    return this.page.locator('textarea:focus');
  }

  async rename(name, to) {
    const field = await this.edit(name);
    await field.fill(to);
    await field.press('Enter');
  }

  /** Fills fields of an action's details, by their English labels. */
  async setDetails(action, fields) {
    await this.choose(action, 'Details');
    for (const [label, value] of Object.entries(fields)) {
      await this.dialog.getByLabel(this.t(label), { exact: true }).fill(value);
    }
    await this.button('button|Done').click();
  }

  /** Drags one part's handle onto another's, with the mouse. */
  async drag(name, onto) {
    await this.handle(name).evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await this.handle(name).hover();
    const { x, y, width, height } = await this.handle(onto).boundingBox();
    await this.page.mouse.down();
    await this.page.mouse.move(x + width / 2, y + height / 2, { steps: 12 });
    await this.page.mouse.up();
    // dnd-kit swallows clicks for 50 ms after a drop.
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 60)));
  }

  conflict(field) {
    return this.byRole('group', '{label}: two versions', { label: this.t(field) });
  }

  /** The plan as indented lines, with "[x]" or "[ ]" before each action. */
  outline() {
    return this.page.getByRole('main').evaluate((main) =>
      [
        ...main.querySelectorAll(
          ':is(h2, h3) > :is(button, span), :is(li, [role=row]) [type=checkbox]',
        ),
      ].map((node) => {
        if (node.type === 'checkbox') return `    [${node.checked ? 'x' : ' '}] ${node.ariaLabel}`;
        return (node.closest('h3') ? '  ' : '') + node.textContent;
      }),
    );
  }
}
