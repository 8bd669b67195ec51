import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';

export default defineConfig({
  sourceLocale: 'en',
  locales: ['ar', 'en'],
  catalogs: [
    {
      path: '<rootDir>/locales/{locale}',
      include: ['src'],
      exclude: ['**/*.test.ts', '**/trans.tsx'],
    },
  ],
  runtimeConfigModule: { Trans: ['#client/i18n/trans.tsx', 'Trans'] },
  // No file names or line numbers, so that moving code leaves the catalogues alone.
  format: formatter({ origins: false, printPlaceholdersInComments: false }),
});
