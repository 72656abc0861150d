// The arguments that `run` and `grade` share.

import {
  createProtocolMaze,
  type ProtocolMaze,
} from '../../games/crawl/rules/protocol/protocol-maze.ts';
import { CommandError } from '../command-error.ts';
import { createUsageError, type FlagValues, parseIntegerFlag } from '../flags.ts';
import { loadMapOrAdventure, type ParsedMapFile } from '../load-map.ts';
import type { RunOptions } from './run-program.ts';

export const RUN_FLAGS = {
  timeout: { type: 'string' },
  'max-steps': { type: 'string' },
  'keep-going': { type: 'boolean' },
} as const;

const MAX_TIMEOUT_SECONDS = 86_400;
const MAX_STEP_LIMIT = 1_000_000_000;

export function parseRunFlags(values: FlagValues<typeof RUN_FLAGS>): RunOptions {
  const { timeout, 'max-steps': maxSteps } = values;
  return {
    timeoutMs: timeout === undefined ? undefined : parseTimeout(timeout),
    maxStepCount:
      maxSteps === undefined
        ? undefined
        : parseIntegerFlag('--max-steps', maxSteps, MAX_STEP_LIMIT),
    shouldContinueAfterGoal: values['keep-going'],
  };
}

function parseTimeout(text: string): number {
  const timeoutMs = /^\d*\.?\d+$/.test(text) ? Math.round(Number(text) * 1000) : 0;
  if (timeoutMs > 0 && timeoutMs <= MAX_TIMEOUT_SECONDS * 1000) return timeoutMs;
  throw createUsageError(
    `--timeout takes a number of seconds from 0.001 to ${MAX_TIMEOUT_SECONDS}, not "${text}"`,
  );
}

/** Splits `args` at the first `--`. What follows is the program's command, and is never parsed. */
export function splitProgramCommand(args: string[]): { ownArgs: string[]; command: string[] } {
  const index = args.includes('--') ? args.indexOf('--') : args.length;
  return { ownArgs: args.slice(0, index), command: args.slice(index + 1) };
}

/** Throws a CommandError unless `path` is a maze or a key dungeon. */
export async function loadProtocolMaze(
  path: string,
  legend: string | undefined,
  seed: number,
): Promise<{ file: ParsedMapFile; maze: ProtocolMaze }> {
  const file = await loadMapOrAdventure(path, { legend });
  if (file.kind === 'map') return { file, maze: createProtocolMaze(file, seed) };
  throw new CommandError(
    `${file.name}: it is an adventure, and the solver protocol has only mazes and key dungeons`,
  );
}
