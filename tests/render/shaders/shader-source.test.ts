import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../support/files.ts';

const SHADER_LINES = globSync('src/**/*.ts', { cwd: ROOT }).flatMap((path) => {
  const templates = readFileSync(join(ROOT, path), 'utf8').match(/\/\* glsl \*\/ `[^`]*`/g) ?? [];
  return templates.flatMap((template) => template.split('\n'));
});

test('every GLSL function that is undefined for some inputs has a clamped argument', () => {
  const calls = SHADER_LINES.flatMap(
    (line) => line.match(/\b(sqrt|inversesqrt|pow|log2?|asin|acos)\([\w.]*/g) ?? [],
  );
  expect(calls).toContain('sqrt(max');
  expect(calls.filter((call) => !/\((max|clamp|abs)$/.test(call))).toEqual([]);
});

test('no shader hashes with a sine', () => {
  expect(SHADER_LINES.filter((line) => /fract\([^;]*\b(sin|cos)\(/.test(line))).toEqual([]);
});
