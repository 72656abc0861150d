import { signal } from '@preact/signals';
import type { MenuContext, MenuFactory } from '../../games/menu-context.ts';
import { listBestResults } from '../../storage/saves/best-results.ts';
import type { GameMenu } from '../../ui/screens/menu/menu-model.ts';
import type { GameLoader } from '../loader/game-loader.ts';
import type { Session } from '../session.ts';

/** Builds each game's menu from the stored saves and best results. */
export class MenuSource {
  private readonly bestResults = signal<MenuContext['bestResults']>(new Map());
  private readonly session: Session;
  private readonly loader: GameLoader;

  constructor(session: Session, loader: GameLoader) {
    this.session = session;
    this.loader = loader;
  }

  async readStorage(): Promise<void> {
    [this.bestResults.value] = await Promise.all([
      // With blocked storage, nothing is marked as cleared.
      listBestResults().catch(() => new Map()),
      this.session.saves.refreshSaves(),
    ]);
  }

  createMenu(createGameMenu: MenuFactory): GameMenu {
    const { activeGame, saves } = this.session;
    return createGameMenu({
      host: this.loader,
      activeGame: activeGame.value,
      activeSaveId: saves.activeSaveId.value,
      saves: saves.entries.value,
      bestResults: this.bestResults.value,
    });
  }
}
