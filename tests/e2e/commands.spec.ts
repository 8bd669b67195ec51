import { spawnSync } from 'node:child_process';
import { expect, test } from '#tests/support/kit.ts';
import { logIn } from '#tests/support/rest-client.ts';
import { bin } from '#tests/support/server-process.ts';

test('an operator makes the first Admin from the command line', async ({ server }) => {
  const masar = (line, input = '') => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...line.split(' ')], {
      env: server.env,
      input,
      encoding: 'utf8',
    });
    return [status, (stdout + stderr).trim()];
  };
  const [, added] = masar('user add Owner@Example.test --admin');
  const [, password] = /^Added owner@example\.test as an Admin\.\nPassword: (\S+)$/.exec(added);
  expect((await logIn(server.fetch, { email: 'owner@example.test', password })).isAdmin).toBe(true);

  expect(
    masar('user add sara@example.test --name Sara --years 2 --password-stdin', 'Sara2027!\n'),
  ).toEqual([0, 'Added sara@example.test.']);
  const sara = await logIn(server.fetch, { email: 'sara@example.test', password: 'Sara2027!' });
  expect(sara.user).toMatchObject({ name: 'Sara', isAdmin: false, subscriptionStatus: 'approved' });
  expect(masar('user promote SARA@example.test')).toEqual([0, 'sara@example.test is an Admin.']);
  expect((await sara.get('/admin/orders')).status).toBe(200);

  expect(masar('user add sara@example.test')).toEqual([
    1,
    'masar: sara@example.test already has an account.',
  ]);
  expect(masar('user add x@y.test --password-stdin', 'weak')).toEqual([
    1,
    expect.stringContaining('at least 8'),
  ]);
  expect(masar('user promote x@y.test')).toEqual([
    1,
    'masar: No verified account has the address x@y.test.',
  ]);
  expect(masar('user promote')).toEqual([1, 'masar: EMAIL is missing. See masar --help.']);
});
