import type { Run } from '../core/engine/run.ts';
import type { Codec } from '../core/serialization/codec.ts';
import type { Replay } from '../core/serialization/replay-link.ts';
import { createStaticEntity } from '../core/world/entity.ts';
import type { EntityKind } from '../core/world/entity-kinds.ts';
import type { LevelView } from '../core/world/level-view.ts';
import type { RunResult } from '../storage/saves/best-results.ts';
import type { GameController } from '../ui/hud-model.ts';
import type { GameHost } from './game-host.ts';
import type { MenuFactory } from './menu-context.ts';

export type UrlGameFactory = (host: GameHost) => GameController | Promise<GameController>;

/** Everything that the client needs to list, play, save, share and rank a game. */
export interface GameDefinition<R extends Run = Run> extends Codec<R> {
  /** Unique among the games. It is `setup.game`. */
  readonly game: R['setup']['game'];
  /** The value of `?game=`. The default is `game`. */
  readonly urlName?: string;
  /** Called after the first frame. */
  loadMenu(): Promise<MenuFactory>;
  /** Resumes `run` from its current state. It may import its code lazily. */
  createController(run: R, host: GameHost): GameController | Promise<GameController>;
  getResult(run: R): RunResult;
  /** Called for each win but a play-test's or a playback's, possibly more than once. */
  recordWin?(run: R): void;
  /** Defined if a run stores its own actions. Otherwise the session's log of them is used. */
  getReplay?(run: R): Omit<Replay, 'isAssisted'>;
  /** The setup to put in a link, if that may differ from `run.setup`. */
  getInitialSetup?(run: R): R['setup'];
  /**
   * Makes `?game=NAME` start this game. It is called at every startup, whichever game is selected,
   * and throws if one of the game's own parameters is invalid.
   */
  parseUrlQuery?(query: URLSearchParams): UrlGameFactory;
  /** Converts a run that release 0.1.0 left in localStorage to a save file. */
  convertEarlyRun?(earlyRun: object): object;
}

/** A 2×2 thumbnail, for a game whose real map must stay hidden. */
export function createPlaceholderLevel(
  entityKinds: readonly [EntityKind, EntityKind, EntityKind, EntityKind],
): LevelView {
  return {
    width: 2,
    height: 2,
    isWrapping: false,
    layout: 'chambers',
    getTile: () => 'floor',
    isKnown: () => true,
    getEntity(x, y) {
      const kind = entityKinds[2 * y + x];
      return kind && createStaticEntity(kind, { x, y, depth: 0 });
    },
  };
}
