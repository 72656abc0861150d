import { capitalizeFirst } from '../core/text/capitalize-first.ts';
import { getUtcDate } from '../platform/utc-date.ts';
import type { GeneratorRequest } from '../ui/hud-model.ts';
import type { MenuEntry } from '../ui/screens/menu/menu-model.ts';
import type { MenuContext } from './menu-context.ts';

/** The menu entry of a game that is generated from today's date. `noun` is as in "Today’s dungeon". */
export function createDailyEntry(
  { host, saves }: MenuContext,
  noun: string,
  createRequest: (date: string) => GeneratorRequest,
  card: Pick<MenuEntry, 'description' | 'thumbnail'>,
): MenuEntry {
  const getTitle = (date: string): string => `${capitalizeFirst(noun)} of ${date}`;
  const title = getTitle(getUtcDate());
  return {
    ...card,
    title: `Today’s ${noun}`,
    clearedText: saves.find((save) => save.title === title && save.isFinished)?.summary,
    startGame() {
      // The menu may have been open since yesterday.
      const date = getUtcDate();
      host.startGeneratedMap(createRequest(date), getTitle(date));
    },
  };
}
