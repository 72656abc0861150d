import { effect } from '@preact/signals';
import { adventureGame } from '../../games/adventure/index.ts';
import { findBundledRunIndex } from '../../games/crawl/bundled-maps.ts';
import { createServedMapEntries } from '../../games/crawl/menu-entries.ts';
import { GAMES } from '../../games/registry.ts';
import type { Host } from '../host/host.ts';
import type { GameLoader } from '../loader/game-loader.ts';
import type { Session } from '../session.ts';
import { createTableTab } from '../table/table-tab.tsx';
import { MenuSource } from './menu-source.ts';
import { startOffers } from './offers.ts';

/** Keeps the menu's content current while it is open, and starts the offers. */
export async function startMenu(session: Session, loader: GameLoader, host: Host): Promise<void> {
  const [createCampaignMenu, ...menuFactories] = await Promise.all([
    adventureGame.loadMenu(),
    ...GAMES.map(({ loadMenu }) => loadMenu()),
  ]);
  const source = new MenuSource(session, loader);
  session.dialog.subscribe((name) => name === 'menu' && source.readStorage());
  effect(() => {
    // Not before the menu opens, because the first call parses every bundled map.
    if (session.dialog.value !== 'menu') return;
    const menus = menuFactories.map((createGameMenu) => source.createMenu(createGameMenu));
    session.menuContent.value = {
      featuredEntries: menus.map(({ featured }) => featured),
      entries: [
        ...createServedMapEntries(host.map, loader),
        ...menus.flatMap(({ entries }) => entries),
      ],
      tabs: [...menus.flatMap(({ tab }) => tab ?? []), createTableTab(session)],
      isBundledMap: findBundledRunIndex(session.activeGame.value.run.peek()) >= 0,
    };
  });
  startOffers(session, host, source, createCampaignMenu);
}
