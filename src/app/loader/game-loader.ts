import type { Run } from '../../core/engine/run.ts';
import { ENVIRONMENT_IDS } from '../../core/world/environments.ts';
import { loadAdventure } from '../../games/adventure/index.ts';
import type { GameFactory, GameHost, MapFile } from '../../games/game-host.ts';
import { getGameDefinition } from '../../games/registry.ts';
import { createRandomSeed } from '../../platform/random-seed.ts';
import { loadModule } from '../../platform/retry.ts';
import type { GameController, GeneratorRequest } from '../../ui/hud-model.ts';
import { acquireRun } from '../saves/autosave.ts';
import type { UrlOptions } from '../url-options.ts';
import {
  getSources,
  type LoadedRun,
  loadInput,
  loadWorld,
  type MazeSource,
  markExternal,
  parseFile,
  readFile,
} from './load-run.ts';
import { type LoadContext, runInWorker } from './run-job.ts';

/** Receives the result and the progress of each load. */
interface LoadListener {
  startGame(controller: GameController): void;
  showLoadError(error: Error): void;
  showProgress(title: string, step: string): void;
}

/** toast.css then shows “Loading…”, also above a modal dialog. */
function setLoading(isLoading: boolean): void {
  document.body.classList.toggle('loading-game', isLoading);
}

/**
 * Loads games, one at a time. If a load fails, the error is shown and the active game continues.
 */
export class GameLoader implements GameHost {
  readonly query: URLSearchParams;
  /** Has an entry for each game that was parsed from a maze with a legend. */
  readonly mazeSources = new WeakMap<GameController, MazeSource>();
  /** Has an entry for each new game that was parsed from a donjon or One Page file. */
  readonly importedFiles = new WeakMap<GameController, MapFile>();
  private readonly urlOptions: UrlOptions;
  private readonly getListener: () => LoadListener;
  private pendingLoad = new AbortController();

  /** `getListener` is lazy because the session is created after the initial game has loaded. */
  constructor(urlOptions: UrlOptions, getListener: () => LoadListener) {
    this.query = urlOptions.query;
    this.urlOptions = urlOptions;
    this.getListener = getListener;
  }

  /** Loads the game that the URL's query selects, or else `map`. */
  async loadInitialGame(map: MapFile, context: LoadContext): Promise<GameController> {
    return (
      this.urlOptions.createGame?.(this) ?? this.createController(await this.loadFile(map, context))
    );
  }

  /** `onError` is called unless the load has been canceled. */
  startGame(createGame: GameFactory, onError?: () => void): void {
    this.cancelLoad();
    this.pendingLoad = new AbortController();
    const { signal } = this.pendingLoad;
    setLoading(true);
    new Promise<GameController>((resolve) => resolve(createGame(signal)))
      .finally(() => signal.aborted || setLoading(false))
      .then(
        (controller) => signal.aborted || this.getListener().startGame(controller),
        (error: Error) => {
          if (signal.aborted) return;
          onError?.();
          this.getListener().showLoadError(error);
        },
      );
  }

  /** Starts the run that `load` returns, showing progress under `title`. */
  startRun(
    title: string,
    load: (context: LoadContext) => Promise<LoadedRun>,
    onError?: () => void,
  ): void {
    const onProgress = (step: string): void => this.getListener().showProgress(title, step);
    this.startGame(
      async (signal) => this.createController(await load({ signal, onProgress }), signal),
      onError,
    );
  }

  async createController(
    { run, notes, source, importedFile, replay, createPlayback }: LoadedRun,
    signal?: AbortSignal,
  ): Promise<GameController> {
    if (createPlayback) return createPlayback();
    if (replay) {
      const importPlayback = () => import('../playback/create-playback.tsx');
      const playback = await loadModule('the playback', importPlayback, signal);
      return playback.createPlayback(this, run, replay, signal);
    }
    const controller = {
      ...(await getGameDefinition(run.setup).createController(run, this)),
      notes,
    };
    if (source) this.mazeSources.set(controller, source);
    if (importedFile) this.importedFiles.set(controller, importedFile);
    return controller;
  }

  loadSavedRun(saveId: string, signal?: AbortSignal): Promise<Run> {
    return acquireRun(saveId, { signal });
  }

  cancelLoad(): void {
    this.pendingLoad.abort();
    setLoading(false);
  }

  getSeed(): number {
    return this.urlOptions.seed ?? createRandomSeed();
  }

  startMap(map: MapFile, environment?: string): void {
    this.startRun(map.name, (context) => this.loadFile(map, context, environment));
  }

  /** `file` may contain a map, a save or a link. */
  openFile(file: File): void {
    this.startRun(file.name, async (context) => this.loadFile(await readFile(file), context));
  }

  startGeneratedMap(
    { seed = createRandomSeed(), ...parameters }: GeneratorRequest,
    name?: string,
  ): void {
    if (parameters.kind === 'adventure') {
      const { difficulty } = parameters;
      const title = name ?? `Adventure ${seed}, ${difficulty}`;
      this.startRun(title, async ({ signal, onProgress }) => {
        onProgress?.('Setting the traps…');
        const { generateAdventureRun } = await loadAdventure(signal);
        return generateAdventureRun({ seed, difficulty }, title, signal);
      });
      return;
    }
    const title = name ?? `${parameters.kind === 'maze' ? 'Maze' : 'Dungeon'} ${seed}`;
    const options = { title, seed, environment: ENVIRONMENT_IDS[seed % ENVIRONMENT_IDS.length] };
    this.startRun(title, async (context) =>
      loadWorld(
        await runInWorker('generate', [{ ...parameters, seed }], context),
        options,
        context,
      ),
    );
  }

  private async loadFile(
    file: MapFile,
    context: LoadContext,
    environment = file.environment,
  ): Promise<LoadedRun> {
    const options = { title: file.name, seed: this.getSeed(), environment };
    const input = await parseFile(file, context);
    const loaded = {
      ...(await loadInput(input, options, context)),
      ...getSources(file, input),
    };
    return file.origin === 'external' ? markExternal(loaded) : loaded;
  }
}
