import { readdir } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { normalizePath, type Plugin, runnerImport } from 'vite';
import { bakeModule, moduleQueue } from './bake-cache.ts';

const GENERATED_ID_PATTERN = /^(.+)\?(baked|computed)$/;

/**
 * Runs asset generators at build time. `import urls from './bake.ts?baked'` gives the URL of each
 * generated file, keyed by its name without the extension. With `?computed`, an import gives the
 * module's default export as JSON, without its code.
 */
export function bakeAssets(): Plugin {
  let cacheDirectory = '';
  return {
    name: 'torchstep:bake',
    enforce: 'pre',
    configResolved({ root }) {
      cacheDirectory = join(root, 'node_modules/.cache/torchstep');
    },
    // The test runner's cache would miss a change to a file that the generator imports.
    configureVitest({ defineCacheKeyGenerator }) {
      defineCacheKeyGenerator(({ id }) => (GENERATED_ID_PATTERN.test(id) ? false : undefined));
    },
    async load(id) {
      const [, modulePath, mode] = GENERATED_ID_PATTERN.exec(id) ?? [];
      if (!modulePath) return null;
      if (mode === 'computed') {
        const { module, dependencies } = await moduleQueue.add(() =>
          runnerImport<{ default: unknown }>(modulePath),
        );
        for (const source of [modulePath, ...dependencies]) this.addWatchFile(source);
        return `export default ${JSON.stringify(module.default)};`;
      }
      const { sources, outputDirectory } = await bakeModule(modulePath, cacheDirectory);
      for (const source of sources) this.addWatchFile(source);
      return createUrlModule(outputDirectory, await readdir(outputDirectory));
    },
  };
}

function createUrlModule(outputDirectory: string, files: readonly string[]): string {
  const toStringLiteral = JSON.stringify;
  const imports = files.map(
    (file, i) =>
      `import url${i} from ${toStringLiteral(`${normalizePath(join(outputDirectory, file))}?url`)};`,
  );
  const entries = files.map((file, i) => `${toStringLiteral(parse(file).name)}: url${i}`);
  return `${imports.join('\n')}\nexport default { ${entries.join(', ')} };`;
}
