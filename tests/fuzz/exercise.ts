// Uses what a parser has accepted, as the product does. Any exception here is a finding.

import { createDriver } from '../../src/core/engine/driver.ts';
import type { Random } from '../../src/core/engine/random.ts';
import { getRandomInt } from '../../src/core/engine/random.ts';
import {
  decodeSave,
  encodeRunProgress,
  encodeSave,
} from '../../src/core/serialization/save-file.ts';
import { MapError } from '../../src/core/world/map-error.ts';
import { parseAdventure } from '../../src/formats/adventure/parse-adventure.ts';
import { writeAdventure } from '../../src/formats/adventure/write-adventure.ts';
import { convertToAdventure } from '../../src/formats/import/convert-to-adventure.ts';
import { parseMap } from '../../src/formats/parse-map.ts';
import { convertMap } from '../../src/formats/writers/convert-map.ts';
import { adventureCodec } from '../../src/games/adventure/codec/adventure-codec.ts';
import { createAdventureRules } from '../../src/games/adventure/rules/adventure-rules.ts';
import { findAdventureProblems } from '../../src/games/adventure/rules/find-problems.ts';
import { castleCodec } from '../../src/games/castle/codec/castle-codec.ts';
import { createCastleRules } from '../../src/games/castle/rules/castle-rules.ts';
import { crawlCodec } from '../../src/games/crawl/codec/crawl-codec.ts';
import { createRun } from '../../src/games/crawl/create-run.ts';
import { createCrawlRules } from '../../src/games/crawl/rules/crawl-rules.ts';
import { findProblems } from '../../src/games/crawl/rules/find-problems.ts';
import { assertItemsFit } from '../../src/games/crawl/rules/placement/placement.ts';
import { createProtocolMaze } from '../../src/games/crawl/rules/protocol/protocol-maze.ts';
import { Simulator } from '../../src/games/crawl/rules/protocol/simulator.ts';
import { assertPlayableWorld } from '../../src/package/assert-playable-world.ts';
import { createRandomBot } from '../bots/castle-random.ts';

export const CODECS = [crawlCodec, castleCodec, adventureCodec];

const GAMES = {
  crawl: { codec: crawlCodec, createRules: (setup) => createCrawlRules(setup.world, setup) },
  castle: { codec: castleCodec, createRules: createCastleRules },
  adventure: {
    codec: adventureCodec,
    createRules: ({ definition }) => createAdventureRules(definition),
  },
};

const ACTION_COUNT = 20;

export const createRunDriver = ({ setup, state }) =>
  createDriver(GAMES[setup.game].createRules(setup), state);

/** Returns the result of a parser that must accept its input. */
function assertParsed(result) {
  if (result.ok) return result;
  throw new Error(`The writer's output does not parse: ${result.error.message}`);
}

/** Returns undefined if `action` throws a MapError, as its contract allows. */
function catchMapError(action) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof MapError)) throw error;
  }
}

function playRandomActions(driver, random: Random, onAction = (_action) => {}) {
  const chooseAction = createRandomBot(getRandomInt(random, 2 ** 31));
  for (let count = 0; count < ACTION_COUNT && driver.getPrompt().kind !== 'over'; count++) {
    const action = chooseAction(driver.getPrompt());
    driver.applyAction(action);
    onAction(action);
    const { pose, depth, getLevel } = driver.getView();
    getLevel(depth).getTile(pose.x, pose.y);
    getLevel(depth).getEntity(pose.x, pose.y);
  }
}

/** Plays `run`, and checks that its save then loads. */
export async function exerciseRun(run, random: Random) {
  const { codec } = GAMES[run.setup.game];
  const driver = createRunDriver(run);
  playRandomActions(driver, random, (action) => {
    if (run.setup.game !== 'adventure') return;
    run.moves.push(action);
    run.moves.length = run.state.history.length;
    run.peakTreasureCount = Math.max(run.peakTreasureCount, driver.getView().collectedCount);
  });
  codec.describeRun(run);
  const save = encodeSave(codec, run.setup, encodeRunProgress(codec, run, 'whole'));
  await decodeSave(CODECS, JSON.parse(JSON.stringify(save)));
}

export function exerciseAdventure(definition, random: Random) {
  findAdventureProblems(definition);
  playRandomActions(createDriver(createAdventureRules(definition)), random);
  assertParsed(parseAdventure(writeAdventure(definition)));
}

export async function exerciseMap(map, random: Random) {
  const { world } = map;
  assertPlayableWorld(world);
  findProblems(world);
  assertParsed(parseMap(convertMap(world, 'json').text));
  assertParsed(parseMap(convertMap(world, world.kind).text));
  if (map.document || getRandomInt(random, 4) === 0) {
    const imported = catchMapError(() => convertToAdventure(map));
    if (imported) exerciseAdventure(imported.definition, random);
  }
  if (!catchMapError(() => assertItemsFit(world) ?? true)) return;
  await exerciseRun(createRun(world, { title: 'Fuzz', seed: 0 }).run, random);
  const maze = createProtocolMaze(map, 0);
  assertPlayableWorld(maze.world);
  new Simulator(maze).executeLine('moveForward 9');
}
