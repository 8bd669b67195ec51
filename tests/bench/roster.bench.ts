import { setTimeout as pause } from 'node:timers/promises';
import { addDays, localDate } from '#domain/calendar-date.ts';
import { expect, phone, test } from '#tests/support/kit.ts';
import { change, logIn } from '#tests/support/rest-client.ts';
import { runSql } from '#tests/support/run-sql.ts';
import { DEMO_PASSWORD } from '#tests/support/server-process.ts';
import { percentile, record, repeated } from './figures.ts';
import { installPageClock } from './page-clock.ts';
import { timeTo } from './time-to.ts';
import { times } from './times.ts';

const TABLE = 'Opening the roster offline, on the slow phone, in ms';
const ROW = 'main tbody tr';

test.use({ viewport: phone, isMobile: true, hasTouch: true, language: 'ar' });

const daysAgo = (days) => addDays(localDate(Date.now()), -days);
const actions = [
  ...times(15, (at) => ({ name: `Action ${at}`, endDate: daysAgo(-3 * at) })),
  ...times(5, (at) => ({ name: `Habit ${at}`, repeat: 'FREQ=DAILY', startDate: daysAgo(0) })),
];

/** With a cursor that no server knows, so that no documents come back. */
function send(client, changes) {
  return client.post('/sync', { userId: client.id, changes, cursor: 'none' });
}

/** Each has a record, three sessions, five comments, and a month of a programme of 20 actions. */
async function addClients(server, count) {
  const emails = times(count, (at) => `c${at}@example.test`);
  for (const email of emails) {
    runSql(
      server,
      `insert into users (id, email, name, password_hash, role, demo, subscription_ends_at, created_at)
       select '${crypto.randomUUID()}', '${email}', 'Client', password_hash, role, demo, subscription_ends_at, created_at
       from users where email = 'friend@masar.test'`,
    );
  }
  const practitioner = await server.as();
  const aspects = [{ name: 'Life', goals: [{ name: 'Rest', actions }] }];
  const { id: entityId } = (await practitioner.post('/plan', { name: 'Programme', aspects })).body;
  const terms = { follow: true, startOn: daysAgo(30) };
  await practitioner.post('/shared/copies', {
    entityName: 'salplan',
    entityId,
    accessorEmails: emails,
    ...terms,
  });
  for (const [n, email] of emails.entries()) {
    const client = await logIn(server.fetch, { email, password: DEMO_PASSWORD });
    const [offer] = (await client.get('/shared/copies?entityName=salplan')).body;
    const { acceptedAs } = (
      await client.put(`/shared/copies/${offer.id}/approve`, { follow: true, today: terms.startOn })
    ).body;
    const habits = (await client.get(`/plan/${acceptedAs}`)).body.aspects[0].goals[0].actions.slice(
      15,
    );
    const comment = (at) =>
      change('POST', `/plan/${acceptedAs}/comment`, { text: `Comment ${at}` });
    const ticks = habits.flatMap(({ id }) =>
      times(n % 20, (at) =>
        change('PUT', `/plan/aspect/goal/action/${id}/day/${daysAgo(at)}`, { state: 'done' }),
      ),
    );
    await send(client, [...ticks, ...times(3, comment)]);
    const [clientId, name] = [crypto.randomUUID(), `Client ${n}`];
    await send(practitioner, [
      change('POST', '/client', { id: clientId, name, email }),
      ...times(3, (at) =>
        change('POST', '/session', { name, clientId, caseId: 'anger', date: daysAgo(7 * at) }),
      ),
      ...times(2, comment),
    ]);
  }
}

/** In a new tab, from the first tap on Clients to the frame that holds the roster. */
async function timeFromToday(context, url) {
  const page = await context.newPage();
  await page.addInitScript(installPageClock);
  await page.goto(url);
  const tab = page.locator('nav a[href="/clients"]');
  await tab.waitFor();
  await pause(1000);
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate((row) => void (window.opened = pageClock.shown(row)), ROW);
  await tab.tap();
  const ms = await page.evaluate(async () => (await window.opened) - pageClock.releasedAt);
  await page.close();
  return ms;
}

for (const [title, count] of Object.entries({ '10 clients (baseline)': 10, '200 clients': 200 })) {
  test(title, async ({ app, page, context, server, network }) => {
    await addClients(server, count);
    await app.signIn();
    await app.readyOffline();
    await app.synced();
    await page.goto('/clients');
    await page.getByRole('searchbox').fill(`c${count - 1}@`);
    await expect(page.locator(ROW)).toHaveText([/3 تعليقات جديدة.*(45|70) من 70/]);

    await network.serverDown();
    await context.setOffline(true);
    await page.goto('about:blank');
    const median = async (measure) => percentile(await repeated(7, measure), 0.5);
    record(
      TABLE,
      'From Today',
      await median(() => timeFromToday(context, `${network.url}/portal`)),
    );
    record(
      TABLE,
      'From a closed app',
      await median(() => timeTo(context, `${network.url}/clients`, ROW)),
    );
  });
}
