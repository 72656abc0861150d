import { createDriver } from '../../core/engine/driver.ts';
import { MOVES, type Move } from '../../core/engine/moves.ts';
import { formatCount } from '../../core/text/format-count.ts';
import type { AdventureDefinition } from '../../core/world/adventure-definition.ts';
import type { WorldDefinition } from '../../core/world/world-definition.ts';
import {
  ADVENTURE_ACTIONS,
  type AdventureAction,
  createAdventureRules,
} from '../../games/adventure/rules/adventure-rules.ts';
import { applyTurnAndStep } from '../../games/crawl/rules/apply-move.ts';
import { createCrawlRules } from '../../games/crawl/rules/crawl-rules.ts';
import { createItemLayout } from '../../games/crawl/rules/item-layout.ts';
import { playMoves } from '../../games/crawl/rules/recording/play-moves.ts';
import { isCleared } from '../../games/crawl/rules/win-condition.ts';
import { createUsageError, parseFlags, parseSeed } from '../flags.ts';
import { LEGEND_FLAG, parseLegendFlag } from '../legend-flag.ts';
import { loadMapOrAdventure, type ParsedMapFile } from '../load-map.ts';
import { readMoves } from '../read-moves.ts';
import { printLine } from '../terminal.ts';

const FLAGS = { ...LEGEND_FLAG, json: { type: 'boolean' }, seed: { type: 'string' } } as const;

/** The output of `replay --json`. These field names are frozen. */
interface ReplayReport {
  readonly status: 'won' | 'playing' | 'dead';
  readonly turns: number;
  /** An index into the file's `floors`. */
  readonly floor: number;
  readonly x: number;
  readonly y: number;
  /** Null in a maze or a key dungeon. */
  readonly health: number | null;
}

/** `torchstep replay FILE MOVES [--json] [--seed N] [--legend TEXT]` */
export async function runCommand(args: string[]): Promise<void> {
  const { values, files } = parseFlags(args, FLAGS, 2);
  const [path, movesPath] = files;
  if (path === undefined || movesPath === undefined)
    throw createUsageError(
      'replay needs a map or an adventure, and a file of moves or - for standard input',
    );
  if (path === '-' && movesPath === '-')
    throw createUsageError('only one of FILE and MOVES can be standard input');
  const seed = parseSeed(values.seed) ?? 0;
  const file = await loadMapOrAdventure(path, { legend: parseLegendFlag(values.legend) });
  const report =
    file.kind === 'adventure'
      ? replayAdventure(file.definition, await readMoves(movesPath, ADVENTURE_ACTIONS))
      : replayMaze(file, seed, await readMoves(movesPath, MOVES));
  if (values.json) return printLine(JSON.stringify(report));
  const { status, turns, floor, x, y, health } = report;
  const details =
    file.kind === 'adventure'
      ? ` on ${file.definition.levels[floor]?.name}, with ${health} health`
      : '';
  printLine(`${status} after ${formatCount(turns, 'turn')}, at [${x}, ${y}]${details}`);
}

/** After a win or a death, the driver ignores every move but `undo`. */
function replayAdventure(
  definition: AdventureDefinition,
  moves: readonly AdventureAction[],
): ReplayReport {
  const driver = createDriver(createAdventureRules(definition));
  for (const move of moves) driver.applyAction(move);
  const { outcome, turnCount, depth, pose, health } = driver.getView();
  return { status: outcome, turns: turnCount, floor: depth, x: pose.x, y: pose.y, health };
}

/** A move is a square, as `solve` prints it, unless the list wins only in a thin-wall maze's cells. */
function replayMaze(map: ParsedMapFile, seed: number, moves: readonly Move[]): ReplayReport {
  const report = replayCrawl(map.world, seed, moves);
  if (report.status === 'won' || !map.isThinWall) return report;
  const { result, finalPose } = playMoves(map, createItemLayout(map.world, seed), moves);
  if (result.status !== 'solved') return report;
  return { ...report, status: 'won', turns: result.stepCount, x: finalPose.x, y: finalPose.y };
}

/** Stops at the win. It skips the field of view, which is most of the cost of the rules' move. */
function replayCrawl(world: WorldDefinition, seed: number, moves: readonly Move[]): ReplayReport {
  const layout = createItemLayout(world, seed);
  const state = createCrawlRules(world, layout).createInitialState();
  let turns = 0;
  const isWon = moves.some((move) => {
    if (applyTurnAndStep(layout.grid, state, move).some(({ type }) => type === 'stepped')) turns++;
    return isCleared(layout, state);
  });
  const { x, y } = state.pose;
  return { status: isWon ? 'won' : 'playing', turns, floor: 0, x, y, health: null };
}
