import type { Plugin, Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { bakeIcon } from '../../assets/app-icon/bake.ts';
import project from '../../package.json' with { type: 'json' };
import { FILE_LIST_REL, MANIFEST_PATH } from '../../src/app/service-worker/site-files.ts';
import { isUsedByTier } from '../../src/app/service-worker/tier-files.ts';

const THEME_COLOR = '#05070d';

/**
 * Adds a service worker, a web app manifest and a file list to the built site, for src/app/offline.
 */
export function addOfflineSupport(outDir: string): Plugin[] {
  const workerPlugins = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/app/service-worker',
    filename: 'worker.ts',
    outDir,
    // The client registers the worker itself, after its other assets have loaded.
    injectRegister: false,
    // The manifest names icons that are baked during the build.
    manifest: false,
    // Otherwise it logs to standard output, which `npm start` must keep clean.
    integration: {
      configureCustomSWViteBuild: (config) => void Object.assign(config, { logLevel: 'error' }),
    },
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['assets/*'],
      // The client adds the files of a higher tier when it draws that tier.
      manifestTransforms: [
        (entries) => ({ manifest: entries.filter(({ url }) => isUsedByTier(url, 'low')) }),
      ],
    },
  });
  return [emitSiteFiles(), ...workerPlugins].map((plugin) => ({
    ...plugin,
    // The plugin's own hook adds a server-side rendering environment, which has no entry here.
    config: undefined,
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
  }));
}

function emitSiteFiles(): Plugin {
  return {
    name: 'torchstep:offline',
    generateBundle: {
      // The page and the file names are final only after Vite's own plugins have run.
      order: 'post',
      async handler(_options, bundle) {
        const emitAsset = (name: string, source: string | Uint8Array): string =>
          this.getFileName(this.emitFile({ type: 'asset', name, source }));
        const assetPaths = Object.keys(bundle).filter((file) => file.startsWith('assets/'));
        const smallIcon = emitAsset('icon-192.png', await bakeIcon(192));
        const largeIcon = emitAsset('icon-512.png', await bakeIcon(512));
        this.emitFile({
          type: 'asset',
          fileName: MANIFEST_PATH,
          source: createManifest(smallIcon, largeIcon),
        });
        const fileList = emitAsset(
          'files.json',
          JSON.stringify([...assetPaths, smallIcon, largeIcon, MANIFEST_PATH]),
        );

        const page = bundle['index.html'] as Rolldown.OutputAsset;
        const links = [
          `<link rel="manifest" href="${MANIFEST_PATH}">`,
          `<link rel="apple-touch-icon" href="${smallIcon}">`,
          `<link rel="${FILE_LIST_REL}" href="${fileList}">`,
        ];
        page.source = String(page.source).replace('</head>', `${links.join('')}</head>`);
      },
    },
  };
}

function createManifest(smallIcon: string, largeIcon: string): string {
  return JSON.stringify({
    name: 'Torchstep',
    description: project.description,
    start_url: './',
    display: 'standalone',
    background_color: THEME_COLOR,
    theme_color: THEME_COLOR,
    icons: [
      { src: smallIcon, sizes: '192x192', type: 'image/png' },
      { src: largeIcon, sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
    ],
  });
}
