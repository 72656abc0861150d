// Format version 1 wrote these samples. Never regenerate them: players have such files.
import { expect, test } from 'vitest';
import { decodeSave } from '../../../src/core/serialization/save-file.ts';
import { replayRecording } from './replay.ts';
import { CODECS, createRunDriver, toSaveJson } from './run-fixture.ts';
import castle from './samples/v1-castle.json';
import keys from './samples/v1-keys.json';
import maze from './samples/v1-maze.json';
import recordings from './samples/v1-recordings.json';

const SAVES = { maze, keys, castle };

test('a maze saved by version 1 opens', async () => {
  const driver = createRunDriver(await decodeSave(CODECS, maze));
  expect(driver.run.setup).toMatchObject({ title: 'dungeon.dat', environment: 'crypt' });
  expect(driver.getView()).toMatchObject({
    pose: { x: 20, y: 8, facing: 'west' },
    collectedCount: 2,
    totalCount: 12,
  });
});

test('a key dungeon saved by version 1 opens', async () => {
  const view = createRunDriver(await decodeSave(CODECS, keys)).getView();
  expect(view).toMatchObject({
    pose: { x: 7, y: 4 },
    keyCount: 0,
    collectedCount: 3,
    totalCount: 10,
    isStuck: false,
  });
});

test('a castle saved by version 1 opens, in mid-fight', async () => {
  const driver = createRunDriver(await decodeSave(CODECS, castle));
  expect(driver.getView()).toMatchObject({
    depth: 2,
    turn: 45,
    hero: { gold: 1275, curses: ['lethargy'] },
  });
  expect(driver.getPrompt()).toMatchObject({ enemy: 'balrog', options: ['attack', 'retreat'] });
  expect(driver.run.log.map(({ id }) => id)).toEqual([78, 79, 80, 81]);
});

test.each(Object.keys(SAVES))('the %s sample re-encodes unchanged', async (name) => {
  const { setup, progress } = SAVES[name];
  expect(toSaveJson(await decodeSave(CODECS, SAVES[name]))).toMatchObject({ setup, progress });
});

test.each(Object.keys(SAVES))(
  'replaying the recorded %s game reproduces its save',
  async (name) => {
    const chunks = Object.entries(SAVES[name].progress).filter(([key]) => !key.startsWith('log'));
    expect((await replayRecording(recordings[name])).progress).toEqual(Object.fromEntries(chunks));
  },
);
