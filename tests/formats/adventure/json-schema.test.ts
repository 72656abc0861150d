import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { createAdventureJsonSchema } from '../../../tools/plugins/adventure-json-schema.ts';
import { ROOT } from '../../support/files.ts';
import { COUNTERWEIGHT, EVERY_KIND, parseValidAdventure } from './adventure-samples.ts';

const validate = new Ajv().compile(createAdventureJsonSchema());
const documentation = readFileSync(join(ROOT, 'docs/adventure-files.md'), 'utf8');
const documentedFiles = Array.from(
  documentation.matchAll(/```yaml\n(torchstep:.*?)```/gs),
  ([, text]) => text,
);

test('the schema and the parser accept the samples and the documented examples', () => {
  expect(documentedFiles).toHaveLength(4);
  for (const text of [COUNTERWEIGHT, EVERY_KIND, ...documentedFiles]) {
    validate(parseYaml(text));
    expect(validate.errors).toBeNull();
    parseValidAdventure(text);
  }
});

test.each([
  ['kind: block', 'kind: blok'],
  ['facing', 'facng'],
  [': orc', ': ork'],
  [', species: orc', ''],
  ['[2, 2]', '[2, 2, 2]'],
  ['dungeon', 'cave'],
])('the schema rejects %j changed to %j', (original, replacement) => {
  expect(validate(parseYaml(COUNTERWEIGHT.replace(original, replacement)))).toBe(false);
});
