import { PICTURE_URLS } from '../../../assets/theme/pictures.ts';
import { formatCount } from '../../core/text/format-count.ts';
import type { MenuEntry } from '../../ui/screens/menu/menu-model.ts';
import { createPlaceholderLevel } from '../game-definition.ts';
import type { MenuFactory } from '../menu-context.ts';
import { getLeaderboardId } from './codec/leaderboard-id.ts';
import { DEFAULT_MONSTER_COUNT, MONSTER_COUNTS, type MonsterCount } from './rules/bestiary.ts';
import { getSizeText } from './text/size-text.ts';

type CastleLoader = (signal: AbortSignal) => Promise<typeof import('./lazy-entry.ts')>;

export function createCastleMenu(loadCastle: CastleLoader): MenuFactory {
  return ({ host, bestResults }) => {
    function createEntry(monsterCount: MonsterCount): MenuEntry {
      const turnCount = bestResults.get(getLeaderboardId(monsterCount))?.turns;
      return {
        ...getSizeText(monsterCount),
        thumbnail: createPlaceholderLevel(['chest', 'orb-of-zot', 'entrance', 'minotaur']),
        clearedText: turnCount ? `Won in ${formatCount(turnCount, 'turn')}` : undefined,
        startGame: () =>
          host.startGame(async (signal) =>
            (await loadCastle(signal)).startCastleGame(host, monsterCount),
          ),
      };
    }
    const { title, description, clearedText, startGame } = createEntry(DEFAULT_MONSTER_COUNT);
    return {
      featured: {
        title,
        description,
        pictureUrl: PICTURE_URLS.castle,
        nextTitle: 'A new castle',
        progressText: clearedText,
        startGame,
      },
      entries: MONSTER_COUNTS.filter((count) => count !== DEFAULT_MONSTER_COUNT).map(createEntry),
    };
  };
}
