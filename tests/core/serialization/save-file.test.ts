import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOVES } from '../../../src/core/engine/moves.ts';
import {
  compressToBase64,
  decompressFromBase64,
} from '../../../src/core/serialization/compression.ts';
import { decodeSave } from '../../../src/core/serialization/save-file.ts';
import { SaveFormatError } from '../../../src/core/serialization/validation.ts';
import { generateCityRows } from '../../bench/mazes.ts';
import { createRandomBot } from '../../bots/castle-random.ts';
import { createSolverBot } from '../../bots/castle-solver.ts';
import { createCrawlBot } from '../../bots/crawl-bot.ts';
import {
  createKeyDungeon,
  loadBundledDungeon,
  parseAsciiMap,
} from '../../games/crawl/crawl-fixture.ts';
import { getRunCount } from '../../support/sweep.ts';
import {
  CODECS,
  createCastleRunner,
  createCastleSetup,
  createCrawlSetup,
  createRunDriver,
  createSetupDriver,
  encodeChunks,
  recordActions,
  saveAndReload,
  toSaveJson,
} from './run-fixture.ts';

/**
 * Applies `actions` with and without a reload before each, up to `maxReloadCount` times for each
 * prompt topic, and compares. Returns the topics seen.
 */
async function expectReloadEquivalence(setup, actions, maxReloadCount = Infinity) {
  const referenceDriver = createSetupDriver(setup);
  let reloadedDriver = createSetupDriver(setup);
  const promptCounts = new Map();
  for (const action of [...actions, 'invalid-action']) {
    const { topic } = reloadedDriver.getPrompt();
    const promptCount = promptCounts.get(topic) ?? 0;
    promptCounts.set(topic, promptCount + 1);
    if (promptCount < maxReloadCount) reloadedDriver = await saveAndReload(reloadedDriver);
    expect(reloadedDriver.getPrompt()).toEqual(referenceDriver.getPrompt());
    expect(reloadedDriver.applyAction(action)).toEqual(referenceDriver.applyAction(action));
  }
  expect(reloadedDriver.run).toEqual(referenceDriver.run);
  return [...promptCounts.keys()];
}

test.each(['dungeon.dat', 'd0.txt', 'gatehouse.txt'])(
  'reloading before every action does not change a winning game of %s',
  async (file) => {
    const world = loadBundledDungeon(file);
    const setup = createCrawlSetup(world, 3);
    const driver = createSetupDriver(setup);
    await expectReloadEquivalence(setup, recordActions(driver, createCrawlBot(world)));
    expect(driver.run.stats.isFinished).toBe(true);
  },
);

test('reloading does not change a random walk that wastes keys and gets stuck', async () => {
  const world = createKeyDungeon(
    `WWWWWWW
     W-D-D-W
     WSW@WOW
     W-D-D-W
     WWWDWWW
     W-----W
     WWWWWWW`,
    1,
    3,
  );
  const walks = fc.array(fc.constantFrom(...MOVES), { minLength: 30, maxLength: 60 });
  await fc.assert(
    fc.property(fc.nat(99), walks, async (seed, moves) => {
      await expectReloadEquivalence(createCrawlSetup(world, seed), moves);
    }),
    { seed: 1, numRuns: getRunCount(3, 12) },
  );
});

test('reloading does not change a castle game, at any prompt topic', async () => {
  const expectedTopics =
    'abandon bribe buy fight flares hero lamp leave over points retreat roam sell sex species spell teleport vendor'.split(
      ' ',
    );
  const coveredTopics = new Set();
  for (let seed = 0; seed < 150 && coveredTopics.size < expectedTopics.length; seed++) {
    const setup = createCastleSetup(seed, seed % 2 ? 65 : 97);
    const driver = createSetupDriver(setup);
    const bot = seed % 10 === 0 ? createSolverBot() : createRandomBot(seed);
    let hasNewTopic = false;
    const observingBot = (prompt, ...args) => {
      hasNewTopic ||= !coveredTopics.has(prompt.topic);
      return bot(prompt, ...args);
    };
    const actions = recordActions(driver, createCastleRunner(observingBot));
    if (!hasNewTopic) continue;
    const topics = await expectReloadEquivalence(setup, actions, getRunCount(10, Infinity));
    for (const topic of topics) coveredTopics.add(topic);
  }
  expect([...coveredTopics].sort()).toEqual(expectedTopics);
});

test('merging the latest chunks of every move gives the whole progress', () => {
  const driver = createSetupDriver(
    createCrawlSetup(parseAsciiMap(generateCityRows(100).join('\n'))),
  );
  const chunks = {};
  for (const heading of ['north', 'west', 'north', 'west', 'south', 'west']) {
    for (let step = 0; step < 30; step++) {
      driver.applyAction(heading);
      Object.assign(chunks, encodeChunks(driver.run, 'latest'));
    }
  }
  expect(Object.keys(chunks).length).toBeGreaterThan(15);
  expect(chunks).toEqual(encodeChunks(driver.run, 'whole'));
});

async function createSaveAfter(setup, actions) {
  const driver = createSetupDriver(setup);
  for (const action of actions) driver.applyAction(action);
  return toSaveJson(driver.run);
}
const createCrawlSave = () =>
  createSaveAfter(createCrawlSetup(loadBundledDungeon('d0.txt')), ['north', 'east']);
const createCastleSave = () =>
  createSaveAfter(createCastleSetup(1), ['ready-made', 'south', 'south']);

const fillRooms = (byte, isChosen) => async (save) => {
  const rooms = await decompressFromBase64(save.map, 512);
  save.map = compressToBase64(
    rooms.map((previousByte, room) => (isChosen(room) && previousByte !== 1 ? byte : previousByte)),
  );
};
const createFieldSetter = (path, value) => (save) => {
  const keys = path.split('.');
  keys.slice(0, -1).reduce((child, name) => child[name], save)[keys.at(-1)] = value;
};

test.each([
  ['version', createCrawlSave, createFieldSetter('version', 2), 'newer', 'format 2'],
  ['game', createCrawlSave, createFieldSetter('setup.game', 'chess'), 'damaged', 'setup.game'],
  [
    'size',
    createCrawlSave,
    createFieldSetter('setup.height', 4096),
    'damaged',
    'does not match its size',
  ],
  [
    'gem',
    createCrawlSave,
    createFieldSetter('setup.gems', [0]),
    'damaged',
    'cannot hold a key or gem',
  ],
  [
    'pose',
    createCrawlSave,
    createFieldSetter('progress.pose.x', 0),
    'damaged',
    'not on a walkable square',
  ],
  [
    'block',
    createCrawlSave,
    createFieldSetter('progress.marks 9 9', '1'.repeat(256)),
    'damaged',
    'outside the map',
  ],
  [
    'dice',
    createCastleSave,
    createFieldSetter('progress.moment.dice', [0, 0, 0, 0]),
    'damaged',
    'moment.dice',
  ],
  [
    'question',
    createCastleSave,
    createFieldSetter('progress.moment.question', { topic: 'flee' }),
    'damaged',
    'topic',
  ],
  [
    'monster count',
    createCastleSave,
    createFieldSetter('setup.monsters', 185),
    'newer',
    '185 monsters',
  ],
  [
    'warp count',
    createCastleSave,
    fillRooms(8, () => true),
    'damaged',
    'traps; the maximum is 128',
  ],
  [
    'sinkhole cycle',
    createCastleSave,
    fillRooms(9, (room) => room % 64 === 0),
    'damaged',
    'on every level',
  ],
])(
  'rejects a save with an invalid %s, and reports the cause',
  async (_, createSave, corruptSave, reason, cause) => {
    const save = await createSave();
    await corruptSave(save);
    await expect(decodeSave(CODECS, save)).rejects.toMatchObject({
      reason,
      message: expect.stringContaining(cause),
    });
  },
);

const listPaths = (value, parentKeys = []) =>
  Object.entries(value).flatMap(([name, child]) => [
    [...parentKeys, name].join('.'),
    ...(child && typeof child === 'object' ? listPaths(child, [...parentKeys, name]) : []),
  ]);

/** Valid JSON that throws a TypeError when coerced to a number or a string. */
const NO_PRIMITIVE = { valueOf: 0, toString: 0 };

test.each([
  ['crawl', createCrawlSave],
  ['castle', createCastleSave],
])(
  'a %s save with any corrupted field is rejected, or remains playable and savable',
  async (_, createSave) => {
    const save = await createSave();
    const topics = ['fight', 'spell', 'retreat', 'flares', 'vendor', 'roam', 'sex', 'over'];
    const values = [
      null,
      undefined,
      -1,
      0,
      1,
      7,
      1e9,
      1e12,
      1e15,
      0.5,
      true,
      '',
      [],
      {},
      NO_PRIMITIVE,
      ...topics,
    ];
    const outcomes = { rejected: 0, played: 0 };
    for (const path of listPaths(save)) {
      for (const value of values.filter(
        (candidate) => path.endsWith('topic') || !topics.includes(candidate),
      )) {
        const corrupted = structuredClone(save);
        createFieldSetter(path, value)(corrupted);
        const run = await decodeSave(CODECS, corrupted).catch((error) => {
          expect(error, `${path} = ${JSON.stringify(value)}`).toBeInstanceOf(SaveFormatError);
        });
        outcomes[run ? 'played' : 'rejected']++;
        if (!run) continue;
        const driver = createRunDriver(run);
        const bot = createRandomBot(1);
        for (let move = 0; move < 20 && driver.getPrompt().kind !== 'over'; move++) {
          driver.applyAction(bot(driver.getPrompt()));
          encodeChunks(driver.run, 'latest');
        }
        await saveAndReload(driver);
      }
    }
    expect(outcomes.rejected).toBeGreaterThan(outcomes.played);
    expect(outcomes.played).toBeGreaterThan(10);
  },
);
