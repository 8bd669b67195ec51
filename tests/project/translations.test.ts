import { spawnSync } from 'node:child_process';
import { cp, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/lib/project.js';

test('a message with no Arabic translation fails the build, by name', async () => {
  const copy = await mkdtemp(join(tmpdir(), 'masar-build-'));
  onTestFinished(() => rm(copy, { recursive: true }));
  for (const name of [
    'scripts',
    'locales',
    'lingui.config.ts',
    'package.json',
    'package-lock.json',
    'src/domain/app-error.ts',
  ]) {
    await cp(join(root, name), join(copy, name), { recursive: true });
  }
  await symlink(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  await writeFile(
    join(copy, 'src', 'new.ts'),
    "import { msg } from '@lingui/core/macro';\nexport const text = msg`Brand new words`;",
  );
  const { status, stderr } = spawnSync(process.execPath, ['scripts/build.js'], {
    cwd: copy,
    encoding: 'utf8',
  });
  expect([status, stderr.match(/^No Arabic.*/gm)]).toEqual([
    1,
    ['No Arabic translation: Brand new words'],
  ]);
});
