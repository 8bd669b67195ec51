import { readdirSync } from 'node:fs';
import css from '@eslint/css';
import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import lingui from 'eslint-plugin-lingui';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';
import { allowedCss } from './scripts/lib/browser-floor.js';
import { floorRule } from './scripts/lib/floor-rule.js';
import { numberRule } from './scripts/lib/number-rule.js';

const client = (name) => `./src/client/${name}`;

/** Each may import only those after it. */
const layers = ['app', 'features', 'widgets', 'audio', 'data', 'ui', 'i18n', 'offline', 'state'];
const features = readdirSync(new URL('src/client/features', import.meta.url));

/** The server's areas. Each may import only those after it, so there is no circle among them. */
const serverAreas = [
  ...['admin', 'accounts', 'today', 'plans', 'preparation', 'affirmation', 'communication'],
  ...['listening', 'assistant', 'billing', 'site', 'sharing', 'clients', 'catalogue', 'uploads'],
];
const server = (name) => `./src/server/features/${name}`;

const zones = [
  ...layers
    .slice(1)
    .map((layer, at) => ({ target: client(layer), from: layers.slice(0, at + 1).map(client) })),
  { target: ['ui', 'i18n'].map(client), from: client('offline') },
  ...features.map((name) => ({
    target: client(`features/${name}`),
    from: client('features'),
    except: [`./${name}`],
  })),
  // An area that is not in the list may import none.
  ...readdirSync(new URL('src/server/features', import.meta.url)).map((name) => ({
    target: server(name),
    from: server(''),
    except: serverAreas.includes(name) ? serverAreas.slice(serverAreas.indexOf(name)) : [name],
  })),
  { target: './src/server/auth', from: server('') },
  { target: './src/domain', from: ['./src/client', './src/server', './sw'] },
  { target: './src/server', from: ['./src/client', './sw'] },
  { target: './src/client', from: ['./src/server', './sw'] },
  { target: './sw', from: './src/server' },
  { target: './sw', from: './src/client', except: ['./offline'] },
];

const react = ['react', 'react-dom', '@lingui/react', '@tanstack/*'];
const banImports = (...group) => ({
  'no-restricted-imports': ['error', { patterns: [{ group }] }],
});
const banGlobals = (...names) => ({ 'no-restricted-globals': ['error', ...names] });

export default defineConfig(
  { ignores: ['dist', 'data', '.cache', 'test-results', 'playwright-report', '**/*.gen.ts'] },
  {
    files: ['**/*.{js,ts,tsx}'],
    extends: [js.configs.recommended, typescript.configs.strict],
    rules: {
      // The type checker knows each environment's globals.
      'no-undef': 'off',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      '@typescript-eslint/no-invalid-void-type': 'off',
    },
  },
  {
    files: ['{src,sw}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    plugins: { 'import-x': importX, arabic: { rules: { numbers: numberRule } } },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { zones, basePath: import.meta.dirname }],
      'arabic/numbers': 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  {
    files: ['{src/client,src/domain,sw}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    plugins: { browsers: { rules: { floor: floorRule } } },
    rules: { 'browsers/floor': ['error', 'showPopover', 'hidePopover', 'togglePopover'] },
  },
  {
    files: ['src/domain/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      ...banImports(...react, 'node:*', 'dexie'),
      ...banGlobals(
        'fetch',
        'crypto',
        'window',
        'document',
        'navigator',
        'localStorage',
        'process',
      ),
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "[object.name='Date'][property.name='now'], [object.name='Math'][property.name='random'], NewExpression[callee.name='Date'][arguments.length=0]",
          message: 'The domain is given its clock and its randomness.',
        },
      ],
    },
  },
  {
    files: ['src/client/offline/**/*.ts'],
    rules: { ...banImports(...react), ...banGlobals('window', 'document', 'localStorage') },
  },
  {
    files: ['src/client/{features,widgets}/**/*.{ts,tsx}'],
    rules: { ...banImports('dexie'), ...banGlobals('fetch', 'indexedDB') },
  },
  {
    files: ['src/client/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', 'src/client/offline/**'],
    plugins: { lingui, 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'lingui/t-call-in-function': 'error',
      'lingui/no-unlocalized-strings': [
        'error',
        {
          // Identifiers, paths and CSS start with no capital, and hold no Arabic or run of words.
          ignore: [
            '^(?![A-Z][a-z])(?!.*[a-z]{2} [a-z]{2})[^\\u0600-\\u06ff]*$',
            '^(Enter|Escape|Tab|Ctrl|Meta|Shift-\\w+)$',
          ],
          ignoreNames: ['className', 'preserveAspectRatio'],
          ignoreFunctions: ['Error', 'matchMedia'],
        },
      ],
      // The rule above lets a single lower-case word through, which is right everywhere but here.
      'no-restricted-syntax': [
        'error',
        {
          selector: "JSXOpeningElement[name.name='Navigate']",
          message: 'Use Redirect, which navigates once.',
        },
        {
          selector:
            "JSXText[value=/[a-z]/]:not(JSXElement[openingElement.name.name='Trans'] JSXText), JSXAttribute[name.name=/^(alt|aria-label|label|placeholder|title)$/] > Literal[value=/[a-z]/]",
          message: 'Text that people read must be translated.',
        },
      ],
    },
  },
  {
    files: ['**/*.css'],
    language: 'css/css',
    plugins: { css },
    rules: {
      'css/prefer-logical-properties': ['error', { allowProperties: ['overflow-x', 'overflow-y'] }],
      'css/use-baseline': ['error', allowedCss],
    },
  },
);
