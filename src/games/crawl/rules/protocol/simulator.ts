import {
  type Direction,
  getNeighbor,
  isSamePoint,
  type Point,
  type Pose,
  rotateDirection,
} from '../../../../core/grid/direction.ts';
import { getCell, getTerrain, isGoal, isInGrid, Terrain } from '../../../../core/grid/grid.ts';
import { hasSquare } from '../../../../core/grid/square-set.ts';
import { getStartLevel } from '../../../../core/world/world-definition.ts';
import { createAccessibleArea, extendThroughDoor, isStuck } from '../accessible-area.ts';
import { applyStep } from '../apply-move.ts';
import { getLoot } from '../crawl-level-view.ts';
import type { CrawlState } from '../crawl-state.ts';
import { countCollected, createInventory } from '../items.ts';
import { isCleared } from '../win-condition.ts';
import { toMapDirection, toSquare } from './cell-frame.ts';
import { MouseStats } from './mouse-stats.ts';
import { type MarkCommand, type ProtocolCommand, parseCommand } from './protocol-command.ts';
import type { ProtocolMaze } from './protocol-maze.ts';

/** What a command changed. Positions, distances and directions are the map's, in squares. */
export type RunEvent =
  | MarkCommand
  | Readonly<
      /** Steps forward `squareCount` times, possibly 0, and then hits a wall if `isBlocked`. */
      | { type: 'move'; squareCount: number; isBlocked: boolean }
      | { type: 'turn'; quarterTurns: 1 | -1 }
      /** Returns to the start pose. Collected items and opened doors stay so. */
      | { type: 'reset' }
    >;

export interface CommandResult {
  /** The line to send to the program, without its newline. */
  readonly reply?: string;
  readonly event?: RunEvent;
  /** Why the command was not executed. The program gets no reply. */
  readonly error?: 'invalid' | 'unsupported';
}

export interface SimulatorOptions {
  /** Lets a long move continue past the cell that solves the maze. */
  readonly shouldContinueAfterGoal?: boolean;
  /** A move stops when `stepCount` reaches this. */
  readonly maxStepCount?: number;
}

/** Executes a solver program's commands on one maze. */
export class Simulator {
  /** The number of cells entered. */
  stepCount = 0;
  turnCount = 0;
  collisionCount = 0;
  isSolved = false;
  /** True once a move was cut short by `maxStepCount`. */
  hasExceededStepLimit = false;
  readonly stats: MouseStats;
  private readonly maze: ProtocolMaze;
  private readonly options: SimulatorOptions;
  private readonly start: Pose;
  private readonly state: CrawlState;

  constructor(maze: ProtocolMaze, options: SimulatorOptions = {}) {
    this.maze = maze;
    this.options = options;
    const { placement, goalCount } = maze.layout;
    this.stats = new MouseStats(goalCount === 0);
    this.start = getStartLevel(maze.world).start;
    this.state = {
      pose: this.start,
      inventory: createInventory(),
      taken: {},
      opened: {},
      seen: {},
      accessibleArea:
        placement && goalCount === 0
          ? createAccessibleArea(placement, this.start, maze.world.gemCount)
          : undefined,
    };
  }

  /** The mouse's square, and its facing on the map. */
  get pose(): Pose {
    return this.state.pose;
  }

  /** The number of treasures and gems collected. */
  get collectedCount(): number {
    return countCollected(this.state);
  }

  /** True if the keys have been spent, and a gem is still behind a locked door. */
  get isStuck(): boolean {
    return isStuck(this.state.accessibleArea);
  }

  executeLine(line: string): CommandResult {
    const command = parseCommand(line);
    if (command) return this.executeCommand(command);
    return line.trim() === '' ? {} : { error: 'invalid' };
  }

  executeCommand(command: ProtocolCommand): CommandResult {
    switch (command.type) {
      case 'get-size':
        return { reply: String(this.maze.frame[command.dimension]) };
      case 'sense': {
        // The walls ahead are at the odd half steps.
        const cellCount = Math.max(Math.ceil(command.halfStepCount / 2), 1);
        const heading = rotateDirection(this.pose.facing, command.quarterTurns);
        return { reply: String(this.countClearCells(heading, cellCount) < cellCount) };
      }
      case 'move':
        return command.cellCount < 1 ? { reply: 'crash' } : this.moveForward(command.cellCount);
      case 'turn':
        this.state.pose = {
          ...this.pose,
          facing: rotateDirection(this.pose.facing, command.quarterTurns),
        };
        this.turnCount++;
        this.stats.addTurn();
        return { reply: 'ack', event: command };
      case 'was-reset':
        return { reply: 'false' };
      case 'reset':
        this.state.pose = this.start;
        this.stats.addReset();
        return { reply: 'ack', event: command };
      case 'get-stat':
        return { reply: String(this.stats.getValue(command.name)) };
      case 'unsupported':
        return { error: 'unsupported' };
      default:
        return this.convertMark(command);
    }
  }

  /** A mark outside the maze is valid, and has no event. */
  private convertMark(mark: MarkCommand): CommandResult {
    const { frame } = this.maze;
    if (!('position' in mark)) return { event: mark };
    if (!isInGrid(frame, mark.position.x, mark.position.y)) return {};
    const position = toSquare(frame, mark.position);
    if (mark.type !== 'wall') return { event: { ...mark, position } };
    return { event: { ...mark, position, direction: toMapDirection(frame, mark.direction) } };
  }

  private moveForward(requestedCount: number): CommandResult {
    const { state, stats, options } = this;
    const { layout, frame } = this.maze;
    const { facing } = state.pose;
    const clearCount = this.countClearCells(facing, requestedCount);
    const allowedCount = Math.min(clearCount, (options.maxStepCount ?? Infinity) - this.stepCount);
    if (allowedCount > 0 && isSamePoint(state.pose, this.start)) stats.startRun();

    const wasSolved = this.isSolved;
    const isHalted = (): boolean => this.isSolved && !wasSolved && !options.shouldContinueAfterGoal;
    let cellCount = 0;
    for (; cellCount < allowedCount && !isHalted(); cellCount++) {
      for (let index = 0; index < frame.squaresPerCell; index++) this.enterSquare(facing);
      this.isSolved = isCleared(layout, state);
    }
    this.stepCount += cellCount;
    stats.addMove(cellCount);
    if (this.isSolved !== wasSolved || isGoal(getCell(layout.grid, state.pose.x, state.pose.y)))
      stats.finishRun();
    else if (isSamePoint(state.pose, this.start)) stats.abandonRun();

    const isIncomplete = cellCount < requestedCount && !isHalted();
    const isBlocked = isIncomplete && cellCount === clearCount;
    if (isBlocked) this.collisionCount++;
    else if (isIncomplete) this.hasExceededStepLimit = true;
    return {
      reply: isIncomplete ? 'crash' : 'ack',
      event: { type: 'move', squareCount: cellCount * frame.squaresPerCell, isBlocked },
    };
  }

  private enterSquare(heading: Direction): void {
    const { state } = this;
    const { grid, placement } = this.maze.layout;
    const events = applyStep(grid, state, heading);
    if (placement && state.accessibleArea && events.some(({ type }) => type === 'unlocked'))
      extendThroughDoor(placement, state.accessibleArea, state.pose);
  }

  /** Returns how many cells, up to `maxCount`, a move towards `heading` would enter. */
  private countClearCells(heading: Direction, maxCount: number): number {
    const { state } = this;
    const { grid } = this.maze.layout;
    const { squaresPerCell } = this.maze.frame;
    let square: Point = state.pose;
    let keyCount = state.inventory.key;
    for (let squareCount = 0; squareCount < maxCount * squaresPerCell; squareCount++) {
      square = getNeighbor(square, heading);
      const terrain = getTerrain(getCell(grid, square.x, square.y));
      const isLocked =
        terrain === Terrain.LockedDoor && !hasSquare(state.opened, square.x, square.y);
      if (terrain === Terrain.Wall || (isLocked && keyCount-- === 0))
        return Math.floor(squareCount / squaresPerCell);
      if (getLoot(grid, state, square.x, square.y)?.kind === 'key') keyCount++;
    }
    return maxCount;
  }
}
