import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { MOVES } from '../../core/engine/moves.ts';
import { parseMoves } from '../../formats/moves/parse-moves.ts';
import { crawlCodec } from '../../games/crawl/codec/crawl-codec.ts';
import type { CrawlRun, CrawlSetup } from '../../games/crawl/codec/crawl-run.ts';
import { createMazeSetup } from '../../games/crawl/codec/maze-setup.ts';
import { computeShortestStepCount } from '../../games/crawl/rules/protocol/shortest-route.ts';
import { playMoves } from '../../games/crawl/rules/recording/play-moves.ts';
import { MAX_RECORDED_MOVE_COUNT } from '../../games/crawl/rules/recording/recording.ts';
import { getSharedSetup } from '../../games/registry.ts';
import { createRandomId } from '../../storage/random-id.ts';
import type { GameController } from '../../ui/hud-model.ts';
import type { Host } from '../host/host.ts';
import { isFromServedFile } from '../host/served-file.ts';
import type { GameLoader } from '../loader/game-loader.ts';
import { throwFileError } from '../loader/load-errors.ts';
import { parseFile, readFile } from '../loader/load-run.ts';
import {
  createFinishedRun,
  encodeRunLink,
  getLinkRunId,
  openWatchedRun,
  watchedRuns,
} from './open-recording.ts';

/** Plays the moves in `file` on the maze of `game`, from its start. */
export function openMoveList(
  file: File,
  game: GameController,
  loader: GameLoader,
  host: Host,
): void {
  const name = file.name.replace(/^(Pasted|Dropped) map$/, '$1 moves');
  loader.startGame(async (signal) => {
    if (game.run.value.setup.game !== 'crawl')
      throw new Error(`${name}: a list of moves plays on a maze or a key dungeon. Open one first.`);
    const setup = getSharedSetup(game.run.value) as CrawlSetup;
    const moves = await readFile(file)
      .then(({ bytes }) => parseMoves(legacyHookDecode(bytes), MOVES, MAX_RECORDED_MOVE_COUNT))
      .catch((error) => throwFileError(error, name));
    const map = { world: setup.world, isThinWall: await isThinWallGame(game, loader, host) };
    const { maze, events, result } = playMoves(map, setup, moves);
    const recording = {
      name,
      squaresPerCell: maze.frame.squaresPerCell,
      events,
      result: { ...result, shortestStepCount: computeShortestStepCount(maze) },
    };
    const mazeSetup = createMazeSetup(maze, setup);
    const initialRun = (await crawlCodec.createInitialRun(mazeSetup)) as CrawlRun;
    signal.throwIfAborted();
    // With the run's link in the URL, a reload keeps it.
    const fragment = encodeRunLink(mazeSetup, recording) ?? '';
    history.replaceState(history.state, '', location.pathname + location.search + fragment);
    const runId = fragment ? getLinkRunId(fragment) : createRandomId();
    const run = createFinishedRun(initialRun, recording);
    return openWatchedRun(run, runId, { shouldResume: false });
  });
}

/** A setup does not say whether its walls were thin, so this parses its file again. */
async function isThinWallGame(
  game: GameController,
  loader: GameLoader,
  host: Host,
): Promise<boolean> {
  const watchedRun = watchedRuns.get(game);
  if (watchedRun) return watchedRun.header.squaresPerCell === 2;
  const file = isFromServedFile(game.run.value, host.map)
    ? host.map
    : loader.mazeSources.get(game)?.file;
  const input = file && (await parseFile(file, {}).catch(() => undefined));
  return input?.kind === 'map' && input.isThinWall === true;
}
