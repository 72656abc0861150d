import type { Run } from '../core/engine/run.ts';
import type { GameController, GeneratorRequest } from '../ui/hud-model.ts';

export interface MapFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** For a reloaded version of the served file: the id of the CLI launch that sent it. */
  readonly launchId?: string;
  /** The user's legend. If it is defined, even as '', the user is not asked for one. */
  readonly legend?: string;
  /** For the served file: the value of `--environment`. */
  readonly environment?: string;
  /** `external` is a file that the user opened. Undefined for a bundled map. */
  readonly origin?: 'served' | 'external';
}

/** Creates a new game. `signal` aborts if another game is requested first. */
export type GameFactory = (signal: AbortSignal) => GameController | Promise<GameController>;

/** The services that the application gives to a game. */
export interface GameHost {
  /** The page URL's query, for the game's own parameters. */
  readonly query: URLSearchParams;
  /** The seed of the URL or the CLI, or else a random one. */
  getSeed(): number;
  /** Cancels any pending load, then activates the result of `createGame` or shows its error. */
  startGame(createGame: GameFactory): void;
  createController(loaded: { run: Run; notes: readonly string[] }): Promise<GameController>;
  /** Later moves of the run go to the same save. Throws a user-facing error. */
  loadSavedRun(saveId: string, signal?: AbortSignal): Promise<Run>;
  openFile(file: File): void;
  startMap(map: MapFile, environment?: string): void;
  startGeneratedMap(request: GeneratorRequest, title?: string): void;
}
