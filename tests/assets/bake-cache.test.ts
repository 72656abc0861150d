import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { bakeModule } from '../../tools/plugins/bake-cache.ts';
import { createTempDirectory } from '../support/files.ts';

const BAKE_SOURCE = `
  const parts = import.meta.glob('./*.part.js', { eager: true, import: 'default' });
  globalThis.onBakeImport();
  export default async () => ({ 'out.txt': Buffer.from(Object.values(parts).join()) });
`;

afterEach(() => vi.unstubAllGlobals());

async function createBakedFixture() {
  const onImport = vi.fn();
  vi.stubGlobal('onBakeImport', onImport);
  const directory = createTempDirectory({
    'bake.js': BAKE_SOURCE,
    'a.part.js': `export default 'a'`,
  });
  const cacheDirectory = createTempDirectory();
  const readOutput = async () => {
    const { outputDirectory } = await bakeModule(join(directory, 'bake.js'), cacheDirectory);
    return readFileSync(join(outputDirectory, 'out.txt'), 'utf8');
  };
  expect(await readOutput()).toBe('a');
  return { directory, cacheDirectory, onImport, readOutput };
}

test('an unchanged module is not imported again', async () => {
  const { onImport, readOutput } = await createBakedFixture();
  expect(await readOutput()).toBe('a');
  expect(onImport).toHaveBeenCalledOnce();
});

test('editing, adding or deleting an imported file bakes again', async () => {
  const { directory, readOutput } = await createBakedFixture();
  writeFileSync(join(directory, 'a.part.js'), `export default 'edited'`);
  expect(await readOutput()).toBe('edited');
  writeFileSync(join(directory, 'b.part.js'), `export default 'b'`);
  expect(await readOutput()).toBe('edited,b');
  rmSync(join(directory, 'a.part.js'));
  expect(await readOutput()).toBe('b');
});

test('renaming an imported file gives a new cache entry', async () => {
  const { directory, cacheDirectory } = await createBakedFixture();
  const getOutputDirectory = async () =>
    (await bakeModule(join(directory, 'bake.js'), cacheDirectory)).outputDirectory;
  const previousDirectory = await getOutputDirectory();
  renameSync(join(directory, 'a.part.js'), join(directory, 'b.part.js'));
  expect(await getOutputDirectory()).not.toBe(previousDirectory);
});

test('a truncated source index is a cache miss', async () => {
  const { cacheDirectory, onImport, readOutput } = await createBakedFixture();
  const indexName = readdirSync(cacheDirectory).find((name) => name.endsWith('.json'));
  writeFileSync(join(cacheDirectory, indexName), '{"sour');
  expect(await readOutput()).toBe('a');
  expect(onImport).toHaveBeenCalledTimes(2);
});
