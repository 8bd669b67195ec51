import { expect, onTestFinished } from 'vitest';
import { renamePlan } from '#domain/plans/commands.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { addSamplePlan } from '#tests/support/sample-plan.ts';
import { TestDevice } from '#tests/support/test-device.ts';
import { test } from '#tests/support/test-server.ts';

test('rule 5: the server forgets settled keys, but none that a file or the journal may bring again', async ({
  server,
}) => {
  const member = await server.logIn(await server.addUser(), { deviceId: 'first' });
  const sample = await addSamplePlan(member);
  const phone = await new TestDevice(server).signIn(member.user);
  onTestFinished(() => phone.close());
  await phone.sync();
  const rename = (name) => phone.run(renamePlan, { planId: sample.ids.plan, name });
  await rename('In a file');
  await phone.replica.noteInFile();
  await rename('In the journal');
  const [inFile, inJournal] = phone.state.waiting;
  // As if its page had closed before it could strike the change out.
  phone.journal.note({ ...inJournal, seq: undefined });
  for (let n = 0; n < 100; n += 1) await rename(`Name ${n}`);
  await phone.sync();
  await rename('Last');
  await phone.sync();

  const kept = () => server.services.db.selectFrom('changeKeys').select('key').execute();
  await removeExpired(server.services);
  expect(await kept()).toHaveLength(103);
  server.now += 61 * 60_000;
  await removeExpired(server.services);
  expect(await kept()).toHaveLength(3);

  const later = await server.logIn(member.user, { deviceId: 'first' });
  await later.sync([inFile]);
  await phone.restart();
  expect([phone.state.waiting.length, await phone.sync()]).toEqual([1, undefined]);
  expect((await later.get(sample.plan)).body.name).toBe('Last');
});
