// The two sources of a watched run: a program, and a file of moves.

import { basename } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { MOVES } from '../../core/engine/moves.ts';
import type { ParsedMap } from '../../formats/map-or-shared-game.ts';
import { createItemLayout } from '../../games/crawl/rules/item-layout.ts';
import {
  createProtocolMaze,
  type ProtocolMaze,
} from '../../games/crawl/rules/protocol/protocol-maze.ts';
import type { RunResult } from '../../games/crawl/rules/protocol/run-result.ts';
import { playMoves } from '../../games/crawl/rules/recording/play-moves.ts';
import {
  MAX_RECORDED_MOVE_COUNT,
  type RecordedEvent,
} from '../../games/crawl/rules/recording/recording.ts';
import { RunRecorder } from '../../games/crawl/rules/recording/run-recorder.ts';
import { CommandError } from '../command-error.ts';
import { getDisplayName } from '../load-map.ts';
import { type RunOptions, runProgram } from '../program/run-program.ts';
import { readMoves } from '../read-moves.ts';

interface PreparedRun {
  readonly maze: ProtocolMaze;
  /** Rejects only if `signal` aborts. */
  execute(onEvent: (event: RecordedEvent) => void, signal: AbortSignal): Promise<RunResult>;
}

export interface Solver {
  readonly name: string;
  /** Empty for a list of moves. */
  readonly command: readonly string[];
  readonly movesPath?: string;
  prepareRun(map: ParsedMap, seed: number): Promise<PreparedRun>;
}

export function createProgramSolver(command: readonly string[], options: RunOptions): Solver {
  return {
    name: command.map((arg) => basename(arg)).join(' '),
    command,
    async prepareRun(map, seed) {
      const maze = createProtocolMaze(map, seed);
      return {
        maze,
        execute(onEvent, signal) {
          const recorder = new RunRecorder(maze.frame.squaresPerCell, onEvent);
          return runProgram(maze, command, {
            ...options,
            signal,
            onEvent: (event) => recorder.addEvent(event),
            onLog: (line) => recorder.addLogLine(stripVTControlCharacters(line)),
          });
        },
      };
    },
  };
}

/** Throws a CommandError if the file has a mistake now. A later mistake is the result of its run. */
export async function createMoveListSolver(path: string): Promise<Solver> {
  const readList = () => readMoves(path, MOVES, MAX_RECORDED_MOVE_COUNT);
  const initialMoves = await readList();
  return {
    name: basename(getDisplayName(path)),
    command: [],
    movesPath: path,
    async prepareRun(map, seed) {
      let mistake: Pick<RunResult, 'status' | 'message'> | undefined;
      const moves =
        path === '-'
          ? initialMoves
          : await readList().catch((error) => {
              if (!(error instanceof CommandError)) throw error;
              mistake = { status: 'exited', message: error.message };
              return [];
            });
      const { maze, events, result } = playMoves(map, createItemLayout(map.world, seed), moves);
      return {
        maze,
        async execute(onEvent) {
          for (const event of events) onEvent(event);
          return { ...result, ...mistake };
        },
      };
    },
  };
}
