import { beforeAll, expect, test, vi } from 'vitest';
import solutions from '../../dungeons/campaign/solutions.json';
import { getLoggedActions, logAction } from '../../src/app/playback/action-log.ts';
import { INITIAL_RUN_STATS } from '../../src/core/engine/run.ts';
import type { GameController } from '../../src/ui/hud-model.ts';
import { createSolverBot } from '../bots/castle-solver.ts';
import { createCrawlBot } from '../bots/crawl-bot.ts';
import {
  createCastleRunner,
  createCastleSetup,
  createSetupDriver,
  loadLink,
  recordActions,
} from '../core/serialization/run-fixture.ts';
import recordings from '../core/serialization/samples/v1-recordings.json';

vi.stubGlobal('addEventListener', () => {});
const { createPlayback } = await import('../../src/app/playback/create-playback.tsx');
const { getGameDefinition } = await import('../../src/games/registry.ts');
const { loadAdventure } = await import('../../src/games/adventure/index.ts');

const CHAPTER_ID = '01-the-writ';
const { win, par } = solutions[CHAPTER_ID];
const CHAPTER_REPLAY = { chapterId: CHAPTER_ID, actions: win.split(' '), isAssisted: false };

let startedGame: Promise<GameController>;
const host = {
  createController: async ({ run }) => getGameDefinition(run.setup).createController(run, host),
  startGame(createGame) {
    startedGame = createGame();
  },
};

let clockMs = 0;
beforeAll(() => void vi.spyOn(performance, 'now').mockImplementation(() => clockMs));

async function openChapterPlayback(replay = CHAPTER_REPLAY) {
  const run = await (await loadAdventure()).createLinkedChapterRun(CHAPTER_ID);
  return createPlayback(host, run, replay);
}

/** Polls for `frameCount` frames of one second each, as the session does. */
function runFrames(playback, frameCount) {
  for (let frame = 0; frame < frameCount; frame++) {
    clockMs += 1000;
    const action = playback.takeScriptedAction();
    if (action !== undefined) playback.applyAction(action);
  }
}

function runCommand(playback, command) {
  const action = playback.promptInput.handleCommand(command, []);
  if (action !== undefined) playback.applyAction(action);
}

const getMoveCount = (game) => game.run.value.stats.moveCount;

test('a playback pauses, steps, changes speed, ignores the player’s moves and starts again', async () => {
  const playback = await openChapterPlayback();
  runFrames(playback, 5);
  runCommand(playback, 'pause');
  runFrames(playback, 5);
  playback.applyAction('forward');
  expect(getMoveCount(playback)).toBe(3);
  runCommand(playback, 'next-move');
  expect(getMoveCount(playback)).toBe(4);

  for (const command of ['faster', 'faster', 'faster', 'slower']) runCommand(playback, command);
  expect(playback.playbackRate.value).toBe(2);
  playback.reset();
  runFrames(playback, 500);
  expect(playback.run.value.moves).toEqual(CHAPTER_REPLAY.actions);
  expect(playback.run.value.stats.isFinished).toBe(true);
});

test.each([
  ['take-over', 3, false],
  ['play-afresh', 0, true],
])('%s starts a game with the score to beat', async (command, moveCount, isRanked) => {
  const playback = await openChapterPlayback();
  runFrames(playback, 5);
  runCommand(playback, command);
  const game = await startedGame;
  expect(game.isPlayback).toBeUndefined();
  expect(game.targetScore).toEqual({ value: par, unit: 'turn' });
  expect(game.run.value.stats).toMatchObject({ moveCount, isRanked });
});

test('moves that no longer win a chapter are refused, with the reason', async () => {
  await expect(openChapterPlayback({ ...CHAPTER_REPLAY, actions: ['forward'] })).rejects.toThrow(
    'another version of “Chapter 1: The Writ”',
  );
});

const { setup: dungeonSetup } = await loadLink(recordings.keys.link);

test.each([
  ['a key dungeon', dungeonSetup, createCrawlBot(dungeonSetup.world), 'step'],
  ['the castle', createCastleSetup(1), createCastleRunner(createSolverBot()), 'turn'],
])(
  'the logged actions of %s play back to the same state',
  async (_name, setup, playToWin, unit) => {
    const { run } = createSetupDriver(setup);
    const game = await host.createController({ run });
    for (const action of recordActions(createSetupDriver(setup), playToWin)) {
      logAction(game.run.value, action);
      game.applyAction(action);
    }
    const actions = getLoggedActions(run);
    const playback = await createPlayback(host, run, { actions, isAssisted: false });
    runFrames(playback, actions.length + 2);
    expect(playback.run.value.state).toEqual(run.state);
    runCommand(playback, 'play-afresh');
    expect((await startedGame).targetScore.unit).toBe(unit);
  },
);

test('a resumed run is not logged, because its first actions are unknown', () => {
  const run = { state: {}, stats: { ...INITIAL_RUN_STATS, moveCount: 3 } };
  logAction(run, 'forward');
  expect(getLoggedActions(run)).toBeUndefined();
});
