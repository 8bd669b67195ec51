import { setTimeout as pause } from 'node:timers/promises';
import { desktop, test } from '#tests/support/kit.ts';
import { largePlan } from '#tests/support/large-plan.ts';
import { percentile, record } from './figures.ts';

const TICKS = 20;
const ACTION = 'main [type=checkbox]';
const TABLE = 'From a tick on one device to its showing on another, in ms';

const rows = {
  'Her own second device, 20 actions (baseline)': ['friend', [2, 2, 5]],
  'A recipient, 20 actions': ['member', [2, 2, 5]],
  'A recipient, 2,000 actions': ['member', [10, 10, 20]],
};

/** Resolves to the time of the first frame in which the first action has this state. */
function frameWith([selector, checked]) {
  return new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector).checked === checked
        ? resolve(Date.now())
        : requestAnimationFrame(look);
    look();
  });
}

/** Resolves to when it toggled the first action. */
function toggle(selector) {
  const at = Date.now();
  document.querySelector(selector).click();
  return at;
}

test.use({ viewport: desktop });

for (const [title, [who, shape]] of Object.entries(rows)) {
  test(title, async ({ app, server, secondDevice }) => {
    const api = await server.as();
    const plan = (await api.post('/plan', largePlan(...shape))).body;
    const accessorEmails = ['member@masar.test'];
    await api.post('/shared/bulk', {
      entityName: 'salplan',
      entityId: plan.id,
      permission: 'update',
      accessorEmails,
    });
    await app.signIn();
    const other = await secondDevice(who);
    for (const device of [app, other]) {
      await device.readyOffline();
      await device.plans.open(plan.name);
    }
    const samples = [];
    while (samples.length < TICKS) {
      await pause(500);
      const wanted = !(await app.page.locator(ACTION).first().isChecked());
      const shown = other.page.evaluate(frameWith, [ACTION, wanted]);
      const tickedAt = await app.page.evaluate(toggle, ACTION);
      samples.push((await shown) - tickedAt);
    }
    record(TABLE, 'Median', percentile(samples, 0.5));
    record(TABLE, '95th percentile', percentile(samples, 0.95));
  });
}
