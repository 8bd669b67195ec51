import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/project.js';

const eslint = new ESLint({ cwd: root });
const screen = 'src/client/features/documents/trash-screen.tsx';

// Each is linted in place of a real file, which puts it under that folder's rules.
test.for([
  [
    screen,
    "export * from '#client/features/plans/plan-screen.tsx';",
    'import-x/no-restricted-paths',
  ],
  [
    'src/client/offline/tab-channel.ts',
    "export * from '#client/data/device.ts';",
    'import-x/no-restricted-paths',
  ],
  ['src/domain/digits.ts', "export * from '#server/config.ts';", 'import-x/no-restricted-paths'],
  [
    'src/server/features/uploads/inspect.ts',
    "export * from '../billing/emails.ts';",
    'import-x/no-restricted-paths',
  ],
  [screen, 'export const text = (name: number) => msg`Imported “${name}”`;', 'arabic/numbers'],
  ['src/domain/digits.ts', "export * from './fields.ts';", 'import-x/no-cycle'],
  ['src/domain/digits.ts', 'export const now = Date.now();', 'no-restricted-syntax'],
  [screen, 'export const text = <p>Hello there</p>;', 'lingui/no-unlocalized-strings'],
  [screen, 'export const text = <input placeholder="name" />;', 'no-restricted-syntax'],
  ['src/client/ui/base.css', 'p { margin-left: 1rem; }', 'css/prefer-logical-properties'],
  ['src/client/ui/base.css', 'p { interpolate-size: allow-keywords; }', 'css/use-baseline'],
  ['src/client/ui/base.css', 'p { & b { color: red; } }', 'css/use-baseline'],
  [screen, 'export const signal = AbortSignal.any([]);', 'browsers/floor'],
  [screen, 'export const shows = document.body.checkVisibility();', 'browsers/floor'],
  [screen, 'export const { showPicker } = document.createElement("select");', 'browsers/floor'],
  [screen, 'requestIdleCallback(() => undefined);', 'browsers/floor'],
  [
    'src/domain/digits.ts',
    'export const words = new Intl.Segmenter().segment("");',
    'browsers/floor',
  ],
])('the linter refuses, in %s: %s', async ([filePath, code, rule]) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toContain(rule);
});
