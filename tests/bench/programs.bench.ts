import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { CLI_PATH } from '../support/cli.ts';
import { createTempDirectory, ROOT } from '../support/files.ts';
import { generateMazeRows } from './mazes.ts';
import { type BenchmarkMetric, createRatioMetric, getMedian } from './metric.ts';

const ROUND_COUNT = 3;
const COMMAND_COUNT = 40_000;
const MAZE_COUNT = 16;

/** Waits for each reply but ignores it, so that an echo drives it too. It logs its own duration. */
const CLIENT_SOURCE = `
  const { readSync, writeSync } = require('node:fs');
  const commands = ['wallLeft\\n', 'wallFront\\n', 'moveForward\\n', 'turnRight\\n'];
  const buffer = Buffer.alloc(64);
  const start = performance.now();
  for (let index = 0; index < ${COMMAND_COUNT}; index++) {
    writeSync(1, commands[index % commands.length]);
    readSync(0, buffer);
  }
  console.error('duration', performance.now() - start);`;

const ECHO_SOURCE = `
  const options = { stdio: ['pipe', 'pipe', 'inherit'] };
  const child = require('node:child_process').spawn(process.execPath, ['client.cjs'], options);
  child.stdout.on('data', (chunk) => child.stdin.write(chunk));`;

/** The client circles the four open squares, so that every move is a step. */
const ROOM_MAZE = '######\n#..#G#\n#S.###\n######\n';

function runNode(args: string[], cwd: string, expectedPattern: RegExp) {
  const { stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  const match = expectedPattern.exec(stderr);
  if (!match) throw new Error(`Expected ${expectedPattern} in the standard error:\n${stderr}`);
  return match;
}

function measureCommandRate(): BenchmarkMetric {
  const cwd = createTempDirectory({
    'client.cjs': CLIENT_SOURCE,
    'echo.cjs': ECHO_SOURCE,
    'maze.txt': ROOM_MAZE,
  });
  const runArgs = [
    CLI_PATH,
    'run',
    'maze.txt',
    '--headless',
    '--timeout',
    '120',
    '--',
    process.execPath,
    'client.cjs',
  ];
  const measureClient = (args: string[]) => Number(runNode(args, cwd, /duration (\S+)/)[1]);
  const rounds = Array.from({ length: ROUND_COUNT }, () =>
    [runArgs, ['echo.cjs']].map(measureClient),
  );
  const [runMs, echoMs] = [0, 1].map((index) => getMedian(rounds.map((round) => round[index])));
  return createRatioMetric(`run --headless, ${COMMAND_COUNT} commands`, runMs, echoMs, '× echo', 2);
}

function readCpuTimes() {
  const times = cpus().map((cpu) => cpu.times);
  const sumValues = (values: number[]) => values.reduce((sum, value) => sum + value, 0);
  return {
    idle: sumValues(times.map(({ idle }) => idle)),
    total: sumValues(times.flatMap(Object.values)),
  };
}

function measureGrading(): BenchmarkMetric[] {
  const mazes = Array.from({ length: MAZE_COUNT }, (_, seed) => [
    `${seed}.dat`,
    generateMazeRows(65, seed).join('\n'),
  ]);
  const cwd = createTempDirectory(Object.fromEntries(mazes));
  function measureJobs(jobCount: number) {
    const solverFlags = [
      '--solvers',
      join(ROOT, 'starters/solver.mjs'),
      '--command',
      `"${process.execPath}" {}`,
    ];
    const args = [CLI_PATH, 'grade', '--maps', '*.dat', ...solverFlags, '--jobs', String(jobCount)];
    const [start, before] = [performance.now(), readCpuTimes()];
    runNode(args, cwd, new RegExp(`Solved ${MAZE_COUNT} of`));
    const after = readCpuTimes();
    const busyShare = 1 - (after.idle - before.idle) / (after.total - before.total);
    return { ms: performance.now() - start, busyCoreCount: busyShare * cpus().length };
  }
  const coreCount = Math.min(availableParallelism(), 2);
  const [serial, parallel] = [measureJobs(1), measureJobs(coreCount)];
  return [
    {
      name: `grade, ${MAZE_COUNT} runs: idle time of ${coreCount} cores`,
      value: 100 * Math.max(1 - parallel.busyCoreCount / coreCount, 0),
      unit: '%',
      limit: 15,
      detail: `${parallel.busyCoreCount.toFixed(2)} cores busy, and ${serial.busyCoreCount.toFixed(2)} with --jobs 1`,
    },
    createRatioMetric(`grade, ${MAZE_COUNT} runs`, parallel.ms, serial.ms, '× --jobs 1', 0.75),
  ];
}

export default async function measurePrograms(): Promise<BenchmarkMetric[]> {
  return [measureCommandRate(), ...measureGrading()];
}
