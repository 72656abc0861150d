import { createDriver } from '../../../src/core/engine/driver.ts';
import { updateRunStats } from '../../../src/core/engine/run.ts';
import { decodeLink, encodeLink } from '../../../src/core/serialization/link.ts';
import {
  decodeSave,
  encodeRunProgress,
  encodeSave,
} from '../../../src/core/serialization/save-file.ts';
import { castleCodec } from '../../../src/games/castle/codec/castle-codec.ts';
import {
  createCastleLayout,
  createCastleRules,
} from '../../../src/games/castle/rules/castle-rules.ts';
import { crawlCodec } from '../../../src/games/crawl/codec/crawl-codec.ts';
import { createCrawlRules } from '../../../src/games/crawl/rules/crawl-rules.ts';
import { createItemLayout } from '../../../src/games/crawl/rules/item-layout.ts';

export const CODECS = [crawlCodec, castleCodec];
const getCodec = ({ game }) => (game === 'castle' ? castleCodec : crawlCodec);

export const createLink = (setup) => encodeLink(getCodec(setup), setup);
export const loadLink = async (link) => decodeSave(CODECS, await decodeLink(CODECS, link));
export const encodeChunks = (run, scope) => encodeRunProgress(getCodec(run.setup), run, scope);

export const createCrawlSetup = (world, seed = 0, title = 'A test') => ({
  game: 'crawl',
  title,
  seed,
  world,
  ...createItemLayout(world, seed),
});

export const createCastleSetup = (seed, monsterCount = 97) => ({
  game: 'castle',
  seed,
  monsterCount,
  isRevealed: false,
  layout: createCastleLayout(seed, monsterCount),
});

/** A GameDriver that also updates `run`, as a GameController does. */
export function createRunDriver(initialRun) {
  const { setup } = initialRun;
  const rules =
    setup.game === 'castle' ? createCastleRules(setup) : createCrawlRules(setup.world, setup);
  const driver = createDriver(rules, initialRun.state);
  const runDriver = {
    ...driver,
    run: initialRun,
    applyAction(action) {
      const events = driver.applyAction(action);
      runDriver.run = { ...runDriver.run, stats: updateRunStats(runDriver.run.stats, events, 100) };
      return events;
    },
  };
  return runDriver;
}

export const createSetupDriver = (setup) =>
  createRunDriver(getCodec(setup).createInitialRun(setup));

/** Returns the save of `run` after a JSON round trip. */
export const toSaveJson = (run) =>
  JSON.parse(
    JSON.stringify(encodeSave(getCodec(run.setup), run.setup, encodeChunks(run, 'whole'))),
  );

export const saveAndReload = async (runDriver) =>
  createRunDriver(await decodeSave(CODECS, toSaveJson(runDriver.run)));

/** Runs `playToEnd` on `runDriver`, and returns the actions that it applied. */
export function recordActions(runDriver, playToEnd) {
  const actions = [];
  playToEnd({
    ...runDriver,
    applyAction: (action) => actions.push(action) && runDriver.applyAction(action),
  });
  return actions;
}

export const createCastleRunner = (bot) => (driver) => {
  for (let events = []; driver.getPrompt().kind !== 'over';) {
    events = driver.applyAction(bot(driver.getPrompt(), driver.getView(), events));
  }
};
