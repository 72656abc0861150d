import { PICTURE_URLS } from '../../../assets/theme/pictures.ts';
import { formatCount } from '../../core/text/format-count.ts';
import { getDailyOptions } from '../../generators/daily.ts';
import type { GameMenu, MenuEntry } from '../../ui/screens/menu/menu-model.ts';
import { createDailyEntry } from '../daily-entry.ts';
import { createPlaceholderLevel } from '../game-definition.ts';
import type { GameHost, MapFile } from '../game-host.ts';
import type { MenuContext } from '../menu-context.ts';
import { findBundledFileIndex, findBundledRunIndex, listBundledMaps } from './bundled-maps.ts';

export function createCrawlMenu(context: MenuContext): GameMenu {
  const { host, bestResults, activeGame } = context;
  const entries = listBundledMaps().map((map): MenuEntry => {
    const stepCount = bestResults.get(map.leaderboardId)?.steps;
    return {
      title: map.file.name,
      description: map.description,
      thumbnail: map.thumbnail,
      clearedText: stepCount ? `Cleared in ${formatCount(stepCount, 'step')}` : undefined,
      startGame: () => host.startMap(map.file, map.environment),
    };
  });
  // The maps that follow the active one, wrapping around.
  const activeIndex = findBundledRunIndex(activeGame.run.peek());
  const candidates = [
    ...entries.slice(activeIndex + 1),
    ...entries.slice(0, Math.max(activeIndex, 0)),
  ];
  const dailyEntry = createDailyEntry(context, 'dungeon', getDailyOptions, {
    description: 'A new one each day, the same for everyone.',
    thumbnail: createPlaceholderLevel(['key', 'gem', 'treasure', 'stairs-down']),
  });
  const nextEntry = candidates.find(({ clearedText }) => !clearedText) ?? dailyEntry;
  const clearedCount = entries.filter(({ clearedText }) => clearedText).length;
  return {
    featured: {
      title: 'Mazes',
      description: 'Treasure in the dark, locked doors and too few keys.',
      pictureUrl: PICTURE_URLS.maze,
      nextTitle: nextEntry.title,
      progressText: clearedCount > 0 ? `${clearedCount} of ${entries.length} cleared` : undefined,
      startGame: nextEntry.startGame,
    },
    entries: [dailyEntry, ...entries],
  };
}

/** Returns a menu entry for the served map, or none if it equals a bundled map. */
export function createServedMapEntries(servedMap: MapFile, host: GameHost): MenuEntry[] {
  if (findBundledFileIndex(servedMap) >= 0) return [];
  return [
    {
      title: servedMap.name,
      description: 'The map that this page opened with.',
      thumbnail: createPlaceholderLevel(['treasure', 'book', 'key', 'treasure']),
      startGame: () => host.startMap(servedMap),
    },
  ];
}
