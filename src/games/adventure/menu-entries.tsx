import { PICTURE_URLS } from '../../../assets/theme/pictures.ts';
import { getDailyAdventureOptions } from '../../generators/daily.ts';
import { createDailyEntry } from '../daily-entry.ts';
import { createPlaceholderLevel } from '../game-definition.ts';
import type { MenuFactory } from '../menu-context.ts';
import { type CampaignPosition, findCampaignPosition } from './campaign/campaign-position.ts';
import { ChapterScreen } from './campaign/chapter-screen.tsx';
import { CHAPTERS_TAB, getChapterTitle } from './campaign/chapters.ts';
import { formatTally, getProgressTotals } from './campaign/progress-totals.ts';

type AdventureLoader = (signal: AbortSignal) => Promise<typeof import('./lazy-entry.ts')>;

export function createAdventureMenu(loadAdventure: AdventureLoader): MenuFactory {
  return (context) => {
    const { host, saves, activeGame, activeSaveId } = context;
    const openPosition = (position: CampaignPosition): void =>
      host.startGame(async (signal) =>
        position.save && position.save.id === activeSaveId
          ? activeGame
          : (await loadAdventure(signal)).openChapter(host, position, signal),
      );
    const position = findCampaignPosition(saves);
    const { chapters, marks } = getProgressTotals();
    const isStarted = chapters.count > 0 || position.save !== undefined;
    return {
      featured: {
        title: 'Campaign',
        description: 'Serve a writ on a dragon. Monsters, levers and traps, one turn at a time.',
        pictureUrl: PICTURE_URLS.campaign,
        nextTitle: getChapterTitle(position.chapter),
        isStarted,
        progressText:
          chapters.count > 0
            ? `${formatTally(chapters)} chapters · ${formatTally(marks)} marks`
            : undefined,
        startGame: () => openPosition(position),
      },
      entries: [
        createDailyEntry(
          context,
          'adventure',
          (date) => ({ kind: 'adventure', ...getDailyAdventureOptions(date) }),
          {
            description: 'New monsters and mechanisms each day, the same for everyone.',
            thumbnail: createPlaceholderLevel(['brazier', 'wolf', 'potion', 'spikes']),
          },
        ),
      ],
      tab: {
        label: CHAPTERS_TAB,
        content: (
          <ChapterScreen
            saves={saves}
            currentChapter={position.chapter}
            onOpen={openPosition}
            onImport={(file) => host.openFile(file)}
          />
        ),
      },
    };
  };
}
