import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { fillCommandTemplate, parseCommandTemplate } from '../../src/cli/grade/command-template.ts';
import { formatGradesAsCsv } from '../../src/cli/grade/format-grades.ts';
import { expandPatterns, extractListFlag } from '../../src/cli/grade/path-lists.ts';
import { createTempDirectory } from '../support/files.ts';

test.each([
  ['python3 {}/main.py', `a b/$& "c" 'd'; e`, ['python3', `a b/$& "c" 'd'; e/main.py`]],
  [`"my python" --name='x y' {}`, 'ada', ['my python', '--name=x y', 'ada']],
  ['node {}', '--eval=1', ['node', `.${sep}--eval=1`]],
  ['{}', 'ls', [`.${sep}ls`]],
  [`sh -c 'cd "$1" && ./run' sh {}`, 'ada', ['sh', '-c', 'cd "$1" && ./run', 'sh', 'ada']],
])('the command %j with the path %j', (text, path, expected) => {
  expect(fillCommandTemplate(parseCommandTemplate(text), path)).toEqual(expected);
});

test.each([
  [undefined, 'needs --command'],
  ['python3 main.py', 'with {}'],
  ['cd {} && make', 'not run by a shell'],
  [`/bin/bash -ec 'cd {}; make'`, 'inside a shell script'],
])('rejects the command %j', (text, message) => {
  expect(() => parseCommandTemplate(text)).toThrow(message);
});

test('a list flag takes the arguments up to the next option', () => {
  expect(extractListFlag(['--maps', 'a', 'b', '--jobs', '2', '--maps=c', '-d'], '--maps')).toEqual({
    values: ['a', 'b', 'c', '-d'],
    otherArgs: ['--jobs', '2'],
  });
});

test('a glob and its expansion give the same paths, in natural order', () => {
  const names = ['m [1]', 'm2', 'M3', 'm10'];
  const directory = createTempDirectory(
    Object.fromEntries([...names, '.DS_Store'].map((name) => [name, ''])),
  );
  const paths = names.map((name) => join(directory, name));
  expect(expandPatterns('--maps', [`${directory}/*`])).toEqual(paths);
  expect(expandPatterns('--maps', [...paths.toReversed(), paths[1]])).toEqual(paths);
  expect(expandPatterns('--maps', [`${directory}/`])).toEqual([directory]);
  expect(() => expandPatterns('--maps', [`${directory}/*.txt`])).toThrow('no file matches');
});

test.each([
  ['=1+1', "'=1+1"],
  ['@SUM(1,2)', `"'@SUM(1,2)"`],
  ['-a', "'-a"],
  ['\t=1\x1b[2J', '\\u0009=1\\u001b[2J'],
  ['say "hi"', '"say ""hi"""'],
])('the name %j stays text in CSV', (solver, expected) => {
  expect(formatGradesAsCsv([{ solver, steps: 3, shortest: null }]).split('\n')[1]).toBe(
    `${expected},,,3,,,,,,`,
  );
});

test('CSV has a byte-order mark only if it is not ASCII', () => {
  expect(formatGradesAsCsv([{ solver: 'Zoe' }])).toMatch(/^solver,/);
  expect(formatGradesAsCsv([{ solver: 'Zoë' }])).toMatch(/^\ufeffsolver,/);
});
