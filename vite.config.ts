import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { createNativeModulePattern } from './tools/native-modules.ts';
import { emitAdventureJsonSchema } from './tools/plugins/adventure-json-schema.ts';
import { bakeAssets } from './tools/plugins/bake-assets.ts';
import { inlineBootScript } from './tools/plugins/inline-boot-script.ts';
import { addOfflineSupport } from './tools/plugins/offline-support.ts';
import { serveMap } from './tools/plugins/serve-map.ts';
import { splitThree } from './tools/plugins/split-three.ts';

const SITE_DIRECTORY = 'dist/site';
const BUILD_SETUP = 'tests/support/setup-build.ts';
/** Every page loads these after its first frame. With their imports, they would be 40 requests. */
const PRELOADED_INTERFACE_PATTERN =
  /\/((menu|help|settings|generator)-dialog|minimap|crawl-(guide|overhead-view)|start-menu|menu-entries)\.tsx?$/;

export default defineConfig({
  base: './',
  appType: 'mpa',
  plugins: [
    bakeAssets(),
    serveMap(),
    splitThree(),
    inlineBootScript(),
    emitAdventureJsonSchema(),
    addOfflineSupport(SITE_DIRECTORY),
  ],
  environments: {
    cli: {
      consumer: 'server',
      // Loading these from node_modules would double the start-up time of `check`. Their browser
      // builds are the smallest, and need nothing that Node lacks.
      resolve: {
        noExternal: [
          '@exodus/bytes',
          'fast-png',
          'fflate',
          'iobuffer',
          'pure-rand',
          'yaml',
          'fastest-levenshtein',
        ],
        conditions: ['browser'],
      },
      build: {
        outDir: 'dist/cli',
        target: 'node26',
        copyPublicDir: false,
        // No subdirectory, so that every chunk finds the site at ../site.
        rolldownOptions: {
          input: ['src/cli/main.ts', 'src/cli/grade/grade-worker.ts'],
          output: { chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
    client: {
      build: {
        outDir: SITE_DIRECTORY,
        // Each request delays the first frame, so the low-resolution textures and the SVGs are
        // inlined.
        assetsInlineLimit: (file) => /-preview\.webp$|\.svg$/.test(file),
        // A style sheet that loaded later would restyle the whole page during play, and is not
        // retried.
        cssCodeSplit: false,
        // WebKit never fetches a module again once its preload has failed, even after a reload.
        modulePreload: false,
        chunkSizeWarningLimit: 800,
        rolldownOptions: {
          output: {
            codeSplitting: {
              groups: [
                { name: 'index', tags: ['$initial'] },
                { name: 'interface', test: PRELOADED_INTERFACE_PATTERN },
              ],
            },
          },
        },
      },
    },
  },
  builder: {},
  // The default format cannot split a worker's dynamic imports.
  worker: { format: 'es' },
  test: {
    globalSetup: ['tests/support/setup-temp-root.ts'],
    // Three even on two cores, because the CLI and browser tests often wait on a timer.
    maxWorkers: Math.max(3, Math.floor(availableParallelism() / 2)),
    sequence: { groupOrder: 1 },
    // Each worker then loads three and Playwright once, not once for each file.
    isolate: false,
    server: { deps: { external: process.env.VITEST ? [createNativeModulePattern()] : [] } },
    setupFiles: ['tests/support/setup-isolation.ts', 'tests/support/setup-equality.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          // These tests never wait, so a third worker on two cores would only repeat the others'
          // loading and compiling. Another worker count needs another `groupOrder`.
          maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
          sequence: { groupOrder: 0 },
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/cli/**', 'tests/browser/**'],
          testTimeout: 30_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'cli',
          include: ['tests/cli/**/*.test.ts'],
          globalSetup: [BUILD_SETUP],
          testTimeout: 60_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          globalSetup: [BUILD_SETUP, 'tests/support/setup-browser.ts'],
          testTimeout: 180_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
