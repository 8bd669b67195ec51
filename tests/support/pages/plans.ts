import { Screen } from './screen.ts';

export class PlansPage extends Screen {
  async show() {
    await this.byRole('link', 'Plans', undefined, this.byRole('navigation', 'Main')).click();
    await this.byRole('heading', 'Plans').waitFor();
  }

  link(name) {
    return this.named('link', name, this.page.getByRole('main'));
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
    await this.button('Print').or(this.button('Tools')).waitFor();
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

  /** Presses one of the plan's tools, such as 'Share': a button on a wide screen, and else in a menu. */
  async use(tool) {
    const menu = this.button('Tools');
    await this.button(tool).or(menu).waitFor();
    if (!(await menu.isVisible())) return this.button(tool).click();
    await menu.click();
    await this.byRole('menuitem', tool).click();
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

  /** Drags one part's handle onto another's, with the mouse or a finger. */
  async drag(name, onto, { touch = false } = {}) {
    const { page } = this;
    await this.#settled();
    await this.handle(name).evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await this.handle(name).hover();
    const centreOf = async (of) => {
      const { x, y, width, height } = await this.handle(of).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const [from, to] = [await centreOf(name), await centreOf(onto)];
    if (touch) {
      const cdp = await page.context().newCDPSession(page);
      const send = (type, ...touchPoints) =>
        cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
      await send('touchStart', from);
      for (let step = 1; step <= 12; step += 1) {
        await send('touchMove', { x: from.x, y: from.y + ((to.y - from.y) * step) / 12 });
      }
      await send('touchEnd');
    } else {
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 12 });
      await page.mouse.up();
    }
    // dnd-kit swallows clicks for 50 ms after a drop.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 60)));
  }

  /** The charts follow an edit by 400 ms, and may move the rows below them. */
  #settled() {
    return this.page.evaluate(async () => {
      const idle = () => new Promise((resolve) => requestIdleCallback(resolve, { timeout: 2000 }));
      await idle();
      await new Promise((resolve) => setTimeout(resolve, 450));
      await idle();
    });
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
