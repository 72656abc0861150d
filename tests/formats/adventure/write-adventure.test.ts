import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeAdventure } from '../../../src/formats/adventure/write-adventure.ts';
import { getRunCount } from '../../support/sweep.ts';
import {
  addEntities,
  COUNTERWEIGHT,
  EVERY_KIND,
  parseValidAdventure,
} from './adventure-samples.ts';

test.each([COUNTERWEIGHT, EVERY_KIND])('a tidy file is written back unchanged', (text) => {
  expect(writeAdventure(parseValidAdventure(text))).toBe(text);
});

test('any title and note survive a round trip', async () => {
  const definition = parseValidAdventure(addEntities('kind: note, at: [1, 2], text: x'));
  const fragment = fc.oneof(
    fc.constantFrom(
      ...'\n\r\t :,-#|{}[]"\'\\\u00a0\u2028',
      '```',
      'null',
      '1.0',
      '- {a}',
      'floors:',
    ),
    fc.string({ unit: 'grapheme', maxLength: 5 }),
  );
  await fc.assert(
    fc.property(fc.array(fragment, { maxLength: 12 }), (fragments) => {
      definition.title = definition.levels[0].entities.at(-1).text = fragments.join('');
      expect(parseValidAdventure(writeAdventure(definition))).toEqual(definition);
    }),
    { seed: 1, numRuns: getRunCount(25, 100), examples: [[['}', '\u2028']]] },
  );
});

test('a reserved id is renamed if another entity needs it', () => {
  const definition = parseValidAdventure(EVERY_KIND);
  const [upper, lower] = definition.levels.map(({ entities }) => entities);
  upper.find(({ id }) => id === 'darts').id = 'darts@1';
  upper.find(({ kind }) => kind === 'plate').targets = ['darts@1'];
  lower[0].x = 4;
  const text = writeAdventure(definition);
  expect(text).toContain('targets: [darts-1-1]');
  const { levels } = parseValidAdventure(text);
  expect(levels[0].entities.find(({ kind }) => kind === 'stairs').to).toBe(
    levels[1].entities[0].id,
  );
});
