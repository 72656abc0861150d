import { randomUUID } from 'node:crypto';
import { basename, relative, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { encodeSave } from '../../core/serialization/save-file.ts';
import { parseMapOrSharedGame } from '../../formats/parse-map-or-shared-game.ts';
import { crawlCodec } from '../../games/crawl/codec/crawl-codec.ts';
import { createMazeSetup } from '../../games/crawl/codec/maze-setup.ts';
import { MAX_NAME_LENGTH } from '../../games/crawl/rules/recording/recording.ts';
import { formatReport } from '../program/run-headless.ts';
import { computeReferenceSteps, createRunReport } from '../program/run-report.ts';
import type { MapSource } from '../server/map-source.ts';
import type { RunService } from '../server/serve-game.ts';
import { printError, printLine } from '../terminal.ts';
import { ChangeDetector } from './change-detector.ts';
import { RunBroadcaster } from './run-broadcaster.ts';
import type { Solver } from './solver-runs.ts';
import { findWatchedFiles, isSourceFile, readSignatures } from './watched-files.ts';

/** Polling, unlike file system events, works across renames, symlinks and network drives. */
const POLL_INTERVAL_MS = 150;

interface WatchOptions {
  readonly mazePath: string;
  readonly seed: number;
  readonly environment: string | undefined;
}

/** Runs `solver` on the served maze, and again whenever one of their files is saved. */
export function watchSolver(source: MapSource, solver: Solver, options: WatchOptions): RunService {
  const { mazePath, seed, environment } = options;
  const broadcaster = new RunBroadcaster();
  const inputPaths = [mazePath, solver.movesPath ?? '-'].filter((path) => path !== '-');
  const files = findWatchedFiles(inputPaths, solver.command);
  const detector = new ChangeDetector(
    readSignatures(files),
    (path) =>
      files.namedPaths.has(path) &&
      (isSourceFile(path) || inputPaths.some((input) => resolve(input) === path)),
  );
  let controller = new AbortController();
  let isClosed = false;
  let isRunning = false;

  async function executeRun(signal: AbortSignal): Promise<void> {
    await source.reloadIfChanged();
    const { map: file } = source.getState();
    const map = file && (await parseMapOrSharedGame(file.bytes, { legend: source.legend }));
    if (!file || map?.kind !== 'map')
      return printError(`${mazePath}: it is no longer a maze or a key dungeon`);
    const { maze, execute } = await solver.prepareRun(map, seed);
    signal.throwIfAborted();
    const setup = createMazeSetup(maze, { title: basename(file.name), seed, environment });
    broadcaster.startRun({
      type: 'start',
      id: randomUUID(),
      name: solver.name.slice(0, MAX_NAME_LENGTH),
      squaresPerCell: maze.frame.squaresPerCell,
      save: encodeSave(crawlCodec, setup),
    });
    const result = await execute((event) => broadcaster.addEvent(event), signal);
    const referenceSteps = computeReferenceSteps(maze, seed);
    broadcaster.finishRun({ ...result, shortestStepCount: referenceSteps.shortest ?? undefined });
    for (const line of formatReport(createRunReport(result, referenceSteps))) printLine(line);
  }

  async function startRun(): Promise<void> {
    controller = new AbortController();
    const { signal } = controller;
    isRunning = solver.command.length > 0;
    try {
      await executeRun(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      isRunning = false;
    }
  }

  async function rerunOnSave(): Promise<void> {
    let run = startRun();
    while (!isClosed) {
      const wasRunning = isRunning;
      await sleep(POLL_INTERVAL_MS, undefined, { ref: false });
      const savedPath = detector.detectSave(readSignatures(files), wasRunning);
      if (savedPath === undefined) continue;
      controller.abort();
      await run;
      if (isClosed) return;
      printLine(`${relative('.', savedPath)} changed: running again.`);
      run = startRun();
    }
  }

  rerunOnSave();
  return {
    handleUpgrade: (...args) => broadcaster.handleUpgrade(...args),
    close() {
      isClosed = true;
      controller.abort();
      broadcaster.close();
    },
  };
}
