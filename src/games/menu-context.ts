import type { BestResults } from '../storage/saves/best-results.ts';
import type { SaveSummary } from '../storage/saves/list-saves.ts';
import type { GameController } from '../ui/hud-model.ts';
import type { GameMenu } from '../ui/screens/menu/menu-model.ts';
import type { GameHost } from './game-host.ts';

/** What a game needs to build its part of the menu. */
export interface MenuContext {
  readonly host: GameHost;
  readonly activeGame: GameController;
  readonly activeSaveId: string | undefined;
  /** Newest first. */
  readonly saves: readonly SaveSummary[];
  /** By leaderboard id. */
  readonly bestResults: ReadonlyMap<string, BestResults>;
}

/** Called again whenever `context`, or a signal that it reads, changes while the menu is open. */
export type MenuFactory = (context: MenuContext) => GameMenu;
