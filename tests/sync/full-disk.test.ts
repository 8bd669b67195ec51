import { sql } from 'kysely';
import { expect, onTestFinished } from 'vitest';
import { addAction, renamePlan } from '#domain/plans/commands.ts';
import { TestDevice } from '#tests/support/test-device.ts';
import { test } from '#tests/support/with-share.ts';

/** SQLite really runs out of pages. PostgreSQL has no such setting, so a trigger raises its error. */
const disk = process.env.TEST_DATABASE_URL
  ? {
      fill: `create function no_room() returns trigger language plpgsql as 'begin raise disk_full; end';
        create trigger no_room before insert on documents execute function no_room()`,
      free: 'drop function no_room cascade',
    }
  : { fill: 'pragma max_page_count = 1', free: 'pragma max_page_count = 1000000' };

test('rule 9: a full disk is "later" for the whole request, and the health check says so', async ({
  server,
  member,
  sample: { ids, plan },
}) => {
  const phone = await new TestDevice(server).signIn(member.user);
  onTestFinished(() => phone.close());
  await phone.sync();
  await sql.raw(disk.fill).execute(server.services.db);
  for (const name of ['One', 'Two', 'Three', 'Four', 'Five']) {
    const action = { goalId: ids.goal, id: crypto.randomUUID(), name, note: 'x'.repeat(20_000) };
    await phone.run(addAction, action, ids.plan);
  }
  await phone.run(renamePlan, { planId: ids.plan, name: 'Newer' });
  for (let tries = 0; tries < 7; tries += 1) {
    expect((await phone.sync()).body).toMatchObject({ statusCode: 503, code: 'storageFailing' });
  }
  expect([phone.state.waiting.length, phone.state.issues]).toEqual([6, []]);
  expect((await server.visitor.get('/health')).body.code).toBe('storageFailing');
  expect((await member.get(plan)).body.name).toBe('Year');

  await sql.raw(disk.free).execute(server.services.db);
  expect(await phone.sync()).toBeUndefined();
  const { name, aspects } = (await member.get(plan)).body;
  expect([name, aspects[0].goals[0].actions.length]).toEqual(['Newer', 6]);
  expect((await server.visitor.get('/health')).status).toBe(200);
});
