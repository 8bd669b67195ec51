import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test as base } from '@playwright/test';
import { parseSync } from 'vite';
import { download } from '#tests/support/sample-files.ts';
import { bin as built, ServerProcess } from '#tests/support/server-process.ts';
import { root } from '../../scripts/lib/project.js';

const manifest = JSON.parse(await readFile(join(root, 'package.json'), 'utf8'));

async function run(cwd, program, ...args) {
  return (await promisify(execFile)(program, args, { cwd })).stdout.trim();
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'masar-install-'));
    await use(folder);
    await rm(folder, { recursive: true, force: true });
  },
});

/** A repository of its own, so that it holds the files as they are now. */
async function gitUrl(folder) {
  const repository = join(folder, 'masar.git');
  await run(folder, 'git', 'init', '--bare', repository);
  const git = (tree, ...args) =>
    run(tree, 'git', `--git-dir=${repository}`, '--work-tree=.', ...args);
  await git(root, 'add', '--all');
  // Babel's output, which is keyed by its input. The clone still installs and builds all the rest.
  await git(dirname(await realpath(join(root, '.cache'))), 'add', '--force', '.cache/macros');
  await git(
    root,
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@masar.test',
    'commit',
    '-qm',
    'All',
  );
  return `git+${pathToFileURL(repository)}`;
}

async function installAndServe(site, source) {
  await run(
    site,
    'npm',
    'install',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    '--no-save',
    source,
  );
  const bin = join(site, 'node_modules', '.bin', 'masar');
  expect(await run(site, bin, '--version')).toBe(manifest.version);
  expect(await run(site, bin, '--help')).toContain('restore FILE');
  await expectToServe(site, bin);
}

async function expectToServe(site, bin, node = process.execPath) {
  const env = { MASAR_DATA_DIR: join(site, 'data') };
  const server = await new ServerProcess(env, bin, node).start();
  try {
    const [script] = /\/assets\/[\w-]+\.js/.exec(await (await server.fetch('/')).text());
    for (const path of [script, '/worker.js']) {
      expect((await server.fetch(path)).headers.get('content-type')).toContain('javascript');
    }
    const member = await server.as('member');
    const files = (await member.get('/media/files')).body.toSorted((a, b) => a.bytes - b.bytes);
    // Audio is synthesised on first use, and the others ship as files.
    for (const [ending, mark] of [
      ['.mp3', 'LAME'],
      ['.webp', 'WEBP'],
      ['.mp4', 'ftyp'],
    ]) {
      const { url, bytes } = files.find((file) => file.url.endsWith(ending));
      const content = Buffer.from(await (await download(server, member, url)).arrayBuffer());
      expect([content.length, content.includes(mark)], url).toEqual([bytes, true]);
    }
  } finally {
    await server.stop();
  }
  expect(await run(site, node, bin, 'backup', '--force', 'all.tar.gz')).toContain('accounts 7');
}

test('installed from a tarball or a git URL, it serves the app with its audio', async ({
  folder,
}) => {
  test.skip(!process.env.TEST_INSTALLS, 'It needs the npm registry');
  test.slow();
  const site = join(folder, 'site');
  await mkdir(site);
  await writeFile(join(site, 'package.json'), '{}');
  await installAndServe(site, join(folder, await run(folder, 'npm', 'pack', '--silent', root)));
  // Masar and its data go. Its dependencies stay, which saves unpacking them again.
  for (const path of ['node_modules/masar', 'node_modules/.bin/masar', 'data']) {
    await rm(join(site, path), { recursive: true });
  }
  await installAndServe(site, await gitUrl(folder));
});

for (const node of process.env.TEST_NODES?.split(delimiter) ?? []) {
  test(`the built server runs on ${node}`, ({ folder }) => expectToServe(folder, built, node));
}

test('the server imports every package in `dependencies`, and no other', async () => {
  const folder = join(root, 'dist', 'server');
  const imported = new Set();
  for (const name of await readdir(folder, { recursive: true })) {
    if (!name.endsWith('.js')) continue;
    const code = await readFile(join(folder, name), 'utf8');
    const { staticImports, dynamicImports } = parseSync(name, code).module;
    for (const { moduleRequest } of [...staticImports, ...dynamicImports]) {
      const path = code.slice(moduleRequest.start + 1, moduleRequest.end - 1);
      if (!path.startsWith('.') && !isBuiltin(path))
        imported.add(/^(@[^/]+\/)?[^/]+/.exec(path)[0]);
    }
  }
  expect([...imported].sort()).toEqual(Object.keys(manifest.dependencies).sort());
});
