import { type Move, resolveMove } from '../../../../core/engine/moves.ts';
import {
  type Direction,
  getQuarterTurns,
  type Pose,
  rotateDirection,
} from '../../../../core/grid/direction.ts';
import { type Grid, getTerrain, Terrain } from '../../../../core/grid/grid.ts';
import { formatCount } from '../../../../core/text/format-count.ts';
import { getStartLevel, type WorldDefinition } from '../../../../core/world/world-definition.ts';
import type { ItemLayout } from '../item-layout.ts';
import { createBlockFrame } from '../protocol/cell-frame.ts';
import type { ProtocolCommand } from '../protocol/protocol-command.ts';
import { createProtocolMaze, type ProtocolMaze } from '../protocol/protocol-maze.ts';
import type { RunResult } from '../protocol/run-result.ts';
import { Simulator } from '../protocol/simulator.ts';
import type { RecordedEvent } from './recording.ts';
import { RunRecorder } from './run-recorder.ts';

export interface PlayedMoves {
  readonly maze: ProtocolMaze;
  readonly events: readonly RecordedEvent[];
  readonly result: RunResult;
  readonly finalPose: Pose;
}

/**
 * Plays `moves` up to the win. A move is a cell of a thin-wall maze and a square of any other,
 * unless only the other unit wins: `solve` counts squares, and many block mazes have cells.
 */
export function playMoves(
  { world, isThinWall }: { readonly world: WorldDefinition; readonly isThinWall?: boolean },
  layout: ItemLayout,
  moves: readonly Move[],
): PlayedMoves {
  const { grid, start } = getStartLevel(world);
  const playInUnit = (isCell: boolean, note = ''): PlayedMoves => {
    const maze = isCell
      ? createProtocolMaze({ world, isThinWall: true }, 0)
      : { world, layout, frame: createBlockFrame(grid, start) };
    return simulateMoves(maze, moves, start.facing, note);
  };
  const played = playInUnit(isThinWall === true);
  if (played.result.status === 'solved') return played;
  if (!isThinWall && (world.kind !== 'maze' || !hasCellLattice(grid))) return played;
  const alternative = isThinWall
    ? playInUnit(false, ' Each move was read as one square, which is half a cell.')
    : playInUnit(true, ' Each move was read as one cell, which is two squares.');
  return alternative.result.status === 'solved' ? alternative : played;
}

/** Whether walls lie only between cells, with a post at every corner. */
function hasCellLattice({ width, height, cells }: Grid): boolean {
  if ((width & height & 1) === 0 || Math.min(width, height) < 3) return false;
  return cells.every((cell, index) => {
    const [xParity, yParity] = [(index % width) & 1, Math.floor(index / width) & 1];
    return xParity !== yParity || (getTerrain(cell) === Terrain.Wall) === (xParity === 0);
  });
}

/** The mouse turns to each step, so `facing`, to which relative moves refer, is tracked apart. */
function simulateMoves(
  maze: ProtocolMaze,
  moves: readonly Move[],
  initialFacing: Direction,
  note: string,
): PlayedMoves {
  const simulator = new Simulator(maze);
  const events: RecordedEvent[] = [];
  const recorder = new RunRecorder(maze.frame.squaresPerCell, (event) => events.push(event));
  const executeCommand = (command: ProtocolCommand): void => {
    const { event } = simulator.executeCommand(command);
    if (event) recorder.addEvent(event);
  };
  let facing = initialFacing;
  let moveCount = 0;
  let firstCollision = '';
  for (const move of moves) {
    if (simulator.isSolved) break;
    const { quarterTurns, heading } = resolveMove(move, facing);
    facing = rotateDirection(facing, quarterTurns);
    const rotation = getQuarterTurns(simulator.pose.facing, heading ?? facing);
    for (let index = 0; index < Math.abs(rotation); index++)
      executeCommand({ type: 'turn', quarterTurns: rotation < 0 ? -1 : 1 });
    if (heading) executeCommand({ type: 'move', cellCount: 1 });
    moveCount++;
    if (simulator.collisionCount > 0)
      firstCollision ||= ` The first collision was move ${moveCount}, ${move}.`;
  }
  const { isSolved, stepCount, turnCount, collisionCount, pose } = simulator;
  const ending = isSolved
    ? `The list wins at move ${moveCount} of ${moves.length}.`
    : `The list ended after ${formatCount(moveCount, 'move')}.`;
  const result: RunResult = {
    status: isSolved ? 'solved' : 'exited',
    stepCount,
    turnCount,
    collisionCount,
    score: undefined,
    message: ending + firstCollision + note,
  };
  return { maze, events, result, finalPose: pose };
}
