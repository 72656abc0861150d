import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { ChangeDetector } from '../../src/cli/watch/change-detector.ts';
import { findWatchedFiles, readSignatures } from '../../src/cli/watch/watched-files.ts';
import { createTempDirectory } from '../support/files.ts';

/** Returns a function that writes a file, polls twice, and returns whether the run restarts. */
function createWriter() {
  let signatures = new Map([
    ['main.py', ''],
    ['module.py', ''],
  ]);
  const detector = new ChangeDetector(signatures, (path) => path === 'main.py');
  let writeCount = 0;
  return (path, isRunning) => {
    signatures = new Map(signatures).set(path, `${++writeCount}`);
    expect(detector.detectSave(signatures, isRunning)).toBeUndefined();
    return detector.detectSave(signatures, isRunning) === path;
  };
}

test.each([
  ['new.py', 0],
  ['module.py', 1],
  ['main.py', 5],
])('a program that writes %s on every run restarts %i times', (path, restartCount) => {
  const writeFile = createWriter();
  const restarts = Array.from({ length: 10 }, () => writeFile(path, true));
  expect(restarts.filter(Boolean)).toHaveLength(restartCount);
  expect([writeFile(path, false), writeFile(path, false)]).toEqual([true, true]);
});

test('the named files and the source files near the program are watched, and no output', () => {
  const directory = createTempDirectory({ 'main.py': '', 'maze.txt': '', 'out.txt': '' });
  for (const name of ['lib', 'node_modules', '.git']) {
    mkdirSync(join(directory, name));
    writeFileSync(join(directory, name, 'module.py'), '');
  }
  const files = findWatchedFiles(
    [join(directory, 'maze.txt')],
    ['python3', join(directory, 'main.py')],
  );
  expect([...readSignatures(files).keys()].map((path) => relative(directory, path))).toEqual([
    'maze.txt',
    'main.py',
    join('lib', 'module.py'),
  ]);
});
