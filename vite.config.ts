import { lingui } from '@lingui/vite-plugin';
import { tanstackRouter } from '@tanstack/router-plugin/vite';
import react from '@vitejs/plugin-react';
import hasPseudo from 'css-has-pseudo';
import { defineConfig, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunkGroups, compileHint, preloadList } from './scripts/lib/chunks.js';
import { oldestBrowsers } from './scripts/lib/browser-floor.js';
import { subsetFonts } from './scripts/lib/fonts.js';
import { linguiMacros } from './scripts/lib/lingui-macros.js';

const server = (): UserConfig => ({
  plugins: [linguiMacros(), lingui()],
  publicDir: false,
  build: {
    outDir: 'dist/server',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'masar.js', banner: '#!/usr/bin/env node' } },
  },
});

const app = (): UserConfig => ({
  plugins: [
    tanstackRouter({
      target: 'react',
      autoCodeSplitting: true,
      addExtensions: true,
      routesDirectory: 'src/client/app/routes',
      generatedRouteTree: 'src/client/app/routes.gen.ts',
    }),
    linguiMacros(),
    // Gives what users typed its direction: see src/client/ui/jsx.
    react({ jsxImportSource: '#jsx' }),
    lingui(),
    compileHint(),
    preloadList(),
    subsetFonts(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'sw',
      filename: 'worker.ts',
      injectRegister: false,
      manifest: false,
      injectManifest: {
        rollupFormat: 'iife',
        // The whole app, and no audio or video.
        globPatterns: ['**/*.{js,css,html,woff2,svg,png,webmanifest}'],
        buildPlugins: { vite: [linguiMacros()] },
      },
    }),
  ],
  // Repeats each `:has()` rule in the form that its polyfill reads.
  css: { postcss: { plugins: [hasPseudo()] } },
  worker: { plugins: () => [linguiMacros()] },
  // No data URLs, which the content security policy would refuse for fonts.
  build: {
    outDir: 'dist/client',
    target: Object.entries(oldestBrowsers).map(([name, version]) => name + version),
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 600,
    rolldownOptions: {
      output: { codeSplitting: { groups: chunkGroups } },
    },
  },
});

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? server() : app()));
