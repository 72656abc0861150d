import { join } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { ROOT } from '../run-shell-command.ts';

const SCRIPT_TAG = /<script type="module" [^>]*src="\.\/([^"]+)"><\/script>/;
const STYLE_TAG = /<link rel="stylesheet" [^>]*href="\.\/([^"]+)">/;

/** Replaces the built page's script and style sheet with src/app/boot/boot.ts, which loads them. */
export function inlineBootScript(): Plugin {
  return {
    name: 'torchstep:boot',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        const page = bundle['index.html'] as Rolldown.OutputAsset;
        const html = String(page.source);
        const scriptUrl = html.match(SCRIPT_TAG)?.[1];
        const styleUrl = html.match(STYLE_TAG)?.[1];
        if (!scriptUrl || !styleUrl) this.error('index.html has no module script or style sheet');
        const scriptBytes = Buffer.byteLength((bundle[scriptUrl] as Rolldown.OutputChunk).code);
        const attributes = `data-script-url="${scriptUrl}" data-script-bytes="${scriptBytes}" data-style-url="${styleUrl}"`;
        const tag = `<script ${attributes}>${await bundleBootScript()}</script>`;
        page.source = html
          .replace(SCRIPT_TAG, '')
          .replace(STYLE_TAG, '')
          .replace('</body>', () => `${tag}</body>`);
      },
    },
  };
}

async function bundleBootScript(): Promise<string> {
  const entry = join(ROOT, 'src/app/boot/boot.ts');
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { write: false, lib: { entry, formats: ['iife'], name: 'boot' } },
  })) as [Rolldown.RolldownOutput];
  return output[0].code.trim();
}
