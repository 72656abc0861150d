import { describe, expect, test } from 'vitest';
import { createRandom, getRandomInt, pickRandomItem } from '../../../../src/core/engine/random.ts';
import { compressToBase64 } from '../../../../src/core/serialization/compression.ts';
import { decodeLink, encodeLink } from '../../../../src/core/serialization/link.ts';
import { decodeSave } from '../../../../src/core/serialization/save-file.ts';
import { SaveFormatError } from '../../../../src/core/serialization/validation.ts';
import { writeAdventure } from '../../../../src/formats/adventure/write-adventure.ts';
import { adventureCodec } from '../../../../src/games/adventure/codec/adventure-codec.ts';
import { createLazyCodec } from '../../../../src/games/adventure/codec/lazy-codec.ts';
import { decodeProgress } from '../../../../src/games/adventure/codec/stored-progress.ts';
import {
  ADVENTURE_ACTIONS,
  createAdventureRules,
} from '../../../../src/games/adventure/rules/adventure-rules.ts';
import SAMPLE from '../../../core/serialization/samples/v1-adventure.json' with { type: 'json' };
import { COUNTERWEIGHT, EVERY_KIND } from '../../../formats/adventure/adventure-samples.ts';
import { getRunCount } from '../../../support/sweep.ts';
import { createRandomFloor } from '../solver/random-floor.ts';
import { createPlayer, createRun, fromSave, toSave } from './codec-fixture.ts';

const pickActions = (random, count) =>
  Array.from({ length: count }, () =>
    pickRandomItem(random, [...ADVENTURE_ACTIONS, 'undo', 'east', 'east']),
  );

test('the stored chunks equal the run after any moves and undos', () => {
  for (let seed = 0; seed < getRunCount(10, 40); seed++) {
    const definition = createRandomFloor(seed, 8, 4);
    // A file cannot have a teleporter that leads to itself.
    for (const entity of definition.levels[0].entities)
      if (String(entity.to) === `${entity.x},${entity.y}`) entity.to = [1, 1];
    const run = createRun(seed % 5 === 0 ? EVERY_KIND : writeAdventure(definition));
    const [player, random] = [createPlayer(run), createRandom(seed)];
    for (let batch = 1; batch <= 45; batch++) {
      player.playActions(...pickActions(random, 1 + getRandomInt(random, 3)));
      if (batch % 9 > 0) continue;
      const { state, moves, peakTreasureCount, isHinted } = run;
      expect(decodeProgress(run.setup, player.save.progress)).toEqual({
        state,
        moves,
        peakTreasureCount,
        isHinted,
      });
    }
  }
});

test('an export between a move and its autosave loses nothing', async () => {
  const run = createRun(COUNTERWEIGHT);
  const player = createPlayer(run);
  createAdventureRules(run.setup.definition).applyAction(run.state, 'forward');
  run.moves.push('forward');
  toSave(run);
  player.playActions();
  expect(await fromSave(player.save)).toEqual(run);
});

test('a move or an undo writes a few chunks, on a large map with a long history', async () => {
  const treasures = Array.from(
    { length: 600 },
    (_, x) => `      - { kind: treasure, at: [${x + 1}, 0] }\n`,
  );
  const run = createRun(`torchstep: adventure
floors:
  - map: "${'.'.repeat(2000)}"
    entities:
      - { kind: start, at: [0, 0] }
${treasures.join('')}`);
  const player = createPlayer(run);
  player.playActions(...Array(500).fill('east'));
  expect(JSON.stringify(player.save.progress).length).toBeGreaterThan(20_000);
  for (const action of ['east', 'undo', 'undo'])
    expect(JSON.stringify(player.playActions(action)).length).toBeLessThan(2000);
  expect(await fromSave(player.save)).toEqual(run);
});

test('a link opens the adventure at its start, through the lazy codec', async () => {
  const run = createRun(EVERY_KIND.replace('gap', 'Lücke 🕳'));
  const link = encodeLink(adventureCodec, run.setup);
  const { codec } = createLazyCodec(async () => ({ adventureCodec }));
  const opened = await decodeSave([codec], await decodeLink([codec], link));
  expect(opened).toEqual(run);
  expect(encodeLink(codec, opened.setup)).toBe(link);
});

describe('the frozen sample of version 1', () => {
  test('its save resumes, and can be undone to the start', async () => {
    const run = await fromSave(SAMPLE.save);
    const player = createPlayer(run);
    expect(player.getView()).toMatchObject({
      depth: 1,
      pose: { x: 5, y: 2, facing: 'north' },
      turnCount: 6,
      belt: { hook: 1, stone: 1 },
      journal: ['Mind the gap, and the ogre.'],
    });
    expect(adventureCodec.describeRun(run)).toMatchObject({
      title: 'Test',
      summary: 'Turn 6, 1 treasure',
    });
    expect(toSave(run).progress).toEqual(SAMPLE.save.progress);
    player.playActions(...run.moves.map(() => 'undo'));
    expect(player.getView()).toMatchObject({
      depth: 0,
      pose: { x: 1, y: 1 },
      collectedCount: 0,
      canUndo: false,
    });
  });

  test('its link has the same setup', async () => {
    const linked = await fromSave(await decodeLink([adventureCodec], SAMPLE.link));
    expect(linked.setup).toEqual((await fromSave(SAMPLE.save)).setup);
  });
});

describe('a damaged save', () => {
  test.each([
    ['setup.version', (save) => Object.assign(save.setup, { version: '1' })],
    [
      'its adventure, line 1',
      (save) => Object.assign(save, { map: compressToBase64(Buffer.from('x')) }),
    ],
    ['lengths.values', ({ progress }) => progress.lengths.values++],
    ['undo 0 has fewer', ({ progress }) => Object.assign(progress.lengths, { undo: 1e15 })],
    ['values 1 is missing', ({ progress }) => delete progress['values 1']],
    ['kind player', ({ progress }) => progress['values 0'].fill(0, 0, 1)],
    ['slot 9999', ({ progress }) => progress['undo 0'][0].push(9999, 0)],
    ['undo has an impossible state', ({ progress }) => progress['undo 0'][0].unshift(3, 4)],
    ['moves 0', ({ progress }) => progress['moves 0'].fill('fly')],
    ['not a note', ({ progress }) => progress['notes 0'].fill(0)],
    [
      'outside the map',
      ({ progress }) => Object.assign(progress, { 'seen 2 0 0': progress['seen 0 0 0'] }),
    ],
  ])('is rejected with "%s"', async (expected, damageSave) => {
    const save = structuredClone(SAMPLE.save);
    damageSave(save);
    await expect(fromSave(save)).rejects.toMatchObject({
      reason: 'damaged',
      message: expect.stringContaining(expected),
    });
  });

  test('from a later version is reported as newer', async () => {
    const save = { ...SAMPLE.save, setup: { ...SAMPLE.save.setup, version: 2 } };
    await expect(fromSave(save)).rejects.toMatchObject({ reason: 'newer' });
  });

  test('is rejected, or else can be played and saved again', async () => {
    const original = await fromSave(SAMPLE.save);
    const random = createRandom(1);
    const candidates = [
      -3,
      -2,
      -1,
      0,
      1,
      2,
      3,
      4,
      5,
      6,
      7,
      0.5,
      2 ** 31,
      null,
      ...new Set(original.state.values),
    ];
    let acceptedCount = 0;
    const attemptCount = getRunCount(150, 500);
    for (let attempt = 0; attempt < attemptCount; attempt++) {
      const progress = structuredClone(SAMPLE.save.progress);
      const numbers = pickRandomItem(random, [
        progress['values 0'],
        progress['values 1'],
        pickRandomItem(random, progress['undo 0']),
      ]);
      numbers[getRandomInt(random, numbers.length)] = pickRandomItem(random, candidates);
      let run = original;
      try {
        run = { ...original, ...decodeProgress(original.setup, progress) };
      } catch (error) {
        expect(error).toBeInstanceOf(SaveFormatError);
        continue;
      }
      acceptedCount++;
      const player = createPlayer(run);
      player.playActions(
        ...Array(getRandomInt(random, 7)).fill('undo'),
        ...pickActions(random, 15),
      );
      expect(decodeProgress(run.setup, player.save.progress).state).toEqual(run.state);
    }
    expect(acceptedCount).toBeGreaterThan(0.06 * attemptCount);
  });
});
