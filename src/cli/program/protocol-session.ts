import { formatCount } from '../../core/text/format-count.ts';
import { quoteText } from '../../core/text/suggest-word.ts';
import { getPrizeKind } from '../../games/crawl/rules/items.ts';
import type { ProtocolMaze } from '../../games/crawl/rules/protocol/protocol-maze.ts';
import type { RunResult } from '../../games/crawl/rules/protocol/run-result.ts';
import { type RunEvent, Simulator } from '../../games/crawl/rules/protocol/simulator.ts';
import { LineSplitter } from './line-splitter.ts';
import {
  MAX_INVALID_LINE_COUNT,
  MAX_LINE_LENGTH,
  STATIONARY_MOVES_PER_STEP,
} from './run-limits.ts';

const MAX_LOGGED_INVALID_COUNT = 100;

export type RunEnding = Pick<RunResult, 'status' | 'message'>;

export interface SessionOptions {
  readonly maxStepCount: number;
  /** Lets the program go on after it has solved the maze. */
  readonly shouldContinueAfterGoal?: boolean;
  readonly onEvent?: (event: RunEvent) => void;
  /** Receives each line of the program's standard error, and a notice for each invalid command. */
  readonly onLog?: (line: string) => void;
}

/** One program's side of the protocol: its output in, replies out, until a limit or the goal. */
export class ProtocolSession {
  /** Set when the run is over. Later output is ignored. */
  ending: RunEnding | undefined;
  private readonly maze: ProtocolMaze;
  private readonly options: SessionOptions;
  private readonly simulator: Simulator;
  private readonly splitter = new LineSplitter(MAX_LINE_LENGTH);
  private lastLine: string | undefined;
  private firstInvalidLine = '';
  private invalidLineCount = 0;
  private stationaryMoveCount = 0;

  constructor(maze: ProtocolMaze, options: SessionOptions) {
    this.maze = maze;
    this.options = options;
    this.simulator = new Simulator(maze, options);
  }

  /** Executes the lines that `text` completes, and returns their replies. */
  receiveOutput(text: string): string {
    let replies = '';
    for (const line of this.splitter.splitChunk(text)) replies += this.executeLine(line);
    return replies;
  }

  /** Executes a last line that has no newline. */
  closeOutput(): void {
    for (const line of this.splitter.flushLine()) this.executeLine(line);
  }

  /** Describes what the program last printed, for the message of one that has stopped printing. */
  describeLastOutput(): string {
    const { pendingText } = this.splitter;
    if (pendingText) return `Its last output, ${quoteText(pendingText)}, has no newline.`;
    const output =
      this.lastLine === undefined
        ? 'It printed nothing.'
        : `Its last line was ${quoteText(this.lastLine.trim())}.`;
    return `${output} Check that it flushes standard output after each command, and waits only for commands that have a reply.`;
  }

  createResult({ status, message }: RunEnding): RunResult {
    const { isSolved, stepCount, turnCount, collisionCount, stats } = this.simulator;
    const sentences = [this.describeProgress(), message];
    if (this.simulator.isStuck)
      sentences.push('It spent its keys on doors that do not lead to the remaining gems.');
    if (!isSolved && this.invalidLineCount > 0)
      sentences.push(
        `It printed ${formatCount(this.invalidLineCount, 'invalid command')}, starting with ${quoteText(this.firstInvalidLine)}. Debug output belongs on standard error.`,
      );
    return {
      status: isSolved ? 'solved' : status,
      stepCount,
      turnCount,
      collisionCount,
      score: isSolved ? stats.getValue('score') : undefined,
      message: sentences.filter(Boolean).join(' '),
    };
  }

  private describeProgress(): string {
    const { world, layout } = this.maze;
    if (layout.goalCount > 0) return this.simulator.isSolved ? 'Reached the goal.' : '';
    if (layout.totalCount === 0) return 'The map has no goal.';
    return `Collected ${this.simulator.collectedCount} of ${formatCount(layout.totalCount, getPrizeKind(world))}.`;
  }

  private executeLine(line: string): string {
    if (this.ending) return '';
    if (line.length > MAX_LINE_LENGTH) {
      this.ending = {
        status: 'crashed',
        message: `The program was stopped: it printed a line of over ${MAX_LINE_LENGTH} characters.`,
      };
      return '';
    }
    this.lastLine = line;
    const { reply, event, error } = this.simulator.executeLine(line);
    if (error === 'invalid') this.recordInvalidLine(line.trim());
    if (error === 'unsupported')
      this.ending = {
        status: 'unsupported',
        message: `${quoteText(line.trim())} is unsupported: Torchstep has no half steps or diagonals.`,
      };
    if (event) this.options.onEvent?.(event);
    // Only the commands that move the mouse have both.
    if (event && reply) this.ending = this.checkMovement(event);
    return reply === undefined ? '' : `${reply}\n`;
  }

  private recordInvalidLine(line: string): void {
    this.firstInvalidLine ||= line;
    if (++this.invalidLineCount <= MAX_LOGGED_INVALID_COUNT)
      this.options.onLog?.(`Invalid command: ${line}`);
    if (this.invalidLineCount === MAX_LOGGED_INVALID_COUNT)
      this.options.onLog?.('Further invalid commands are not logged.');
    if (this.invalidLineCount >= MAX_INVALID_LINE_COUNT)
      this.ending = {
        status: 'crashed',
        message: 'The program was stopped: it flooded its standard output.',
      };
  }

  private checkMovement(event: RunEvent): RunEnding | undefined {
    const { maxStepCount, shouldContinueAfterGoal } = this.options;
    if (this.simulator.isSolved && !shouldContinueAfterGoal)
      return { status: 'solved', message: '' };
    if (this.simulator.hasExceededStepLimit)
      return {
        status: 'step-limit',
        message: `The program exceeded the limit of ${formatCount(maxStepCount, 'step')}.`,
      };
    const maxCount = maxStepCount * STATIONARY_MOVES_PER_STEP;
    if ((event.type !== 'move' || event.isBlocked) && ++this.stationaryMoveCount > maxCount)
      return {
        status: 'step-limit',
        message: `The program exceeded the limit of ${maxCount} turns, collisions and resets.`,
      };
    return undefined;
  }
}
