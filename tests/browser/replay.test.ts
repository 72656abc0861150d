import { expect, onTestFinished, test } from 'vitest';
import { createSolverBot } from '../bots/castle-solver.ts';
import { replayRecording } from '../core/serialization/replay.ts';
import {
  createCastleRunner,
  createCastleSetup,
  createLink,
  createSetupDriver,
  recordActions,
} from '../core/serialization/run-fixture.ts';
import recordings from '../core/serialization/samples/v1-recordings.json';
import { replayMoves } from '../games/adventure/replay-moves.ts';
import { serveModule } from '../support/bundle.ts';
import { CHAPTER_SOLUTIONS } from './support/adventure.ts';
import { createPage } from './support/page.ts';

function recordCastleGame(seed) {
  const setup = createCastleSetup(seed);
  const answers = recordActions(createSetupDriver(setup), createCastleRunner(createSolverBot()));
  return { link: createLink(setup), answers };
}

async function openModule(path: string) {
  const server = await serveModule(path);
  onTestFinished(server.stop);
  const { page, close } = await createPage({});
  onTestFinished(close);
  await page.goto(server.url);
  return page;
}

test('recorded games give the same events and the same final state in Chromium as in Node', async () => {
  const page = await openModule('tests/core/serialization/replay.ts');
  const games = [...Object.values(recordings), ...[1, 2, 3].map(recordCastleGame)];
  for (const game of games) {
    const nodeResult = await replayRecording(game);
    expect(nodeResult.events.length).toBeGreaterThan(5);
    expect(
      await page.evaluate((recording) => window.subject.replayRecording(recording), game),
    ).toEqual(nodeResult);
  }
});

test('each chapter’s solution from Node replays to the same win in Chromium', async () => {
  const page = await openModule('tests/games/adventure/replay-moves.ts');
  for (const solution of CHAPTER_SOLUTIONS) {
    expect(
      await page.evaluate(
        ({ source, moves }) => window.subject.replayMoves(source, moves),
        solution,
      ),
    ).toEqual({ ...replayMoves(solution.source, solution.moves), outcome: 'won' });
  }
});
