import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from '#tests/support/kit.ts';
import { bin } from '#tests/support/server-process.ts';

function convert(content, ...flags) {
  const cwd = test.info().outputPath();
  if (content) writeFileSync(`${cwd}/year.csv`, content);
  const args = [bin, 'plan', 'convert', content ? 'year.csv' : 'missing.csv', ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    env: {},
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

const sheet = 'Aspect;Goal;Action;End Date;Room\nHealth;Run;Buy shoes;03/04/2027;2';

test('plan convert prints a plan that the server accepts', async ({ server }) => {
  const { status, stdout, stderr } = convert(sheet, '--date-order', 'month-first');
  expect([status, stderr]).toEqual([0, 'masar: note: Columns left out: Room\n']);
  const created = await (await server.as()).post('/plan', JSON.parse(stdout));
  const actions = [{ name: 'Buy shoes', endDate: '2027-03-04', complete: false }];
  expect(created.body).toMatchObject({
    name: 'year',
    aspects: [{ name: 'Health', goals: [{ name: 'Run', actions }] }],
  });
});

test('plan convert asks for an unclear encoding by example, and takes the answer', () => {
  const western = Buffer.from('Action\nCaf\xe9 in Espa\xf1a', 'latin1');
  expect(convert(western).stderr).toContain('--encoding Windows-1252 for “Café in España”');
  expect(convert(western, '--encoding', 'windows-1252').stdout).toContain('"Café in España"');
});

test('plan convert asks about a column and a status word, and takes the answers', () => {
  const list = 'Job;Review;State\nSweep;2027-03-25;Parked\nRake;;Done';
  expect(convert(list)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/holds the actions[^]+Column B \(Review\) looks like dates/),
  });
  const columns = ['--column', 'A=action', '--column', 'Review=end-date'];
  expect(convert(list, ...columns).stderr).toContain('Pass --status "Parked=done"');
  const { aspects } = JSON.parse(convert(list, ...columns, '--status', 'parked=open').stdout);
  expect(aspects[0].goals[0].actions).toMatchObject([
    { name: 'Sweep', endDate: '2027-03-25', complete: false },
    { name: 'Rake', complete: true },
  ]);
});

test('plan convert names what stops it, prints no plan, and exits with 1', () => {
  for (const [result, reason] of [
    [convert(sheet), 'Pass --date-order day-first for 2027-04-03, or --date-order month-first'],
    [convert(sheet, '--date-order', 'dmy'), '--date-order must be day-first or month-first.'],
    [convert('Action,Weight\nx,heavy'), 'year.csv: Row 2, column B (Weight): “heavy” must be'],
    [convert('%PDF-1.7'), 'This is not an .xlsx or .csv file.'],
    [convert(undefined), 'Cannot read missing.csv'],
  ]) {
    expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(reason) });
  }
});
