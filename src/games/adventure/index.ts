import { loadModule } from '../../platform/retry.ts';
import type { GameDefinition } from '../game-definition.ts';
import { readUrlParameter } from '../read-url-parameter.ts';
import type { AdventureRun } from './codec/adventure-run.ts';
import { createLazyCodec } from './codec/lazy-codec.ts';

type AdventureModule = typeof import('./lazy-entry.ts');

/** Defined whenever a run exists, because only this module creates one. */
let loadedModule: AdventureModule;

const { codec, loadAdventure } = createLazyCodec(async (signal) => {
  loadedModule = await loadModule('the adventure', () => import('./lazy-entry.ts'), signal);
  return loadedModule;
});

export { loadAdventure };

export const adventureGame: GameDefinition<AdventureRun> = {
  ...codec,
  game: 'adventure',
  urlName: 'campaign',
  loadMenu: async () => (await import('./menu-entries.tsx')).createAdventureMenu(loadAdventure),
  createController: async (run, host) =>
    (await loadAdventure()).createAdventureController(run, host),
  getResult: (run) => loadedModule.getAdventureResult(run),
  recordWin: (run) => loadedModule.recordChapterWin(run),
  getReplay: (run) => ({ actions: run.moves, chapterId: loadedModule.findCurrentChapter(run)?.id }),
  parseUrlQuery(query) {
    const chapter = readUrlParameter(query, 'chapter', 'a whole number from 1', (text) =>
      /^[1-9]\d*$/.test(text),
    );
    return async (host) =>
      (await loadAdventure()).openCampaign(host, chapter ? Number(chapter) : undefined);
  },
};
