import type { Page } from 'playwright-core';
import { RELICS } from '../../../src/core/world/entity-kinds.ts';
import type { Hero } from '../../../src/games/castle/rules/hero.ts';
import { encodeCastleSave, playActions } from './castle-saves.ts';
import { dropFile, startDroppedGame } from './file-transfer.ts';
import { AMBIGUOUS_MAZE } from './legend.ts';
import { pressKeys } from './page.ts';

/** Brings a page to each screen in turn, and yields the screen's name while it is shown. */
export type ScreenSequence = (page: Page) => AsyncGenerator<string>;

/** In the overhead view of d0.txt with seed 8, these spend the only key on the wrong door. */
export const STUCK_KEYS = [...'ddwwwwwwwddddssss'];

const VIEW_BUTTON = '[aria-label="Switch view"]';

/** The hero with the longest sheet, the most actions and the most choices. */
const RICH_HERO: Partial<Hero> = {
  stats: { strength: 18, intelligence: 18, dexterity: 18 },
  armour: { kind: 'chainmail', durability: 14 },
  gold: 12_345,
  flares: 12,
  relics: RELICS.filter((relic) => relic !== 'pale-pearl' && relic !== 'green-gem'),
  artefact: 'runestaff',
};
const TO_ORB = ['ready-made', 'south', 'west', 'east', 'east'];
const TO_VENDOR = [...TO_ORB, 'east', 'east'];
const TO_SHOP = ['custom', 'elf', 'female', 0, 0, 8];
const TO_DRAGON = ['ready-made', 'south'];

const CREATION_RUNS = {
  species: playActions(9, ['custom']),
  points: playActions(9, ['custom', 'elf', 'female']),
  armour: playActions(9, TO_SHOP),
  flares: playActions(9, [...TO_SHOP, 'nothing', 'nothing', 'nothing']),
};
const QUEST_RUNS = {
  roam: playActions(329, TO_ORB, RICH_HERO),
  lamp: playActions(329, [...TO_ORB, 'lamp']),
  teleport: playActions(329, [...TO_ORB, 'teleport'], RICH_HERO),
  leave: playActions(329, ['ready-made', 'north']),
  vendor: playActions(329, TO_VENDOR),
  sell: playActions(329, [...TO_VENDOR, 'trade'], RICH_HERO),
  buy: playActions(329, [...TO_VENDOR, 'trade', 'nothing'], RICH_HERO),
  fight: playActions(9, TO_DRAGON, RICH_HERO),
  spell: playActions(9, [...TO_DRAGON, 'cast'], RICH_HERO),
  retreat: playActions(9, [...TO_DRAGON, 'retreat'], RICH_HERO),
  over: playActions(329, ['ready-made', 'abandon', 'yes']),
};

async function openScreen(page: Page, selector: string, ...keys: string[]) {
  await pressKeys(page, ...keys);
  await page.waitForSelector(selector);
  return selector;
}

/** Dispatches the click, since the page ignores a real one that closely follows another nearby. */
async function clickToScreen(page: Page, selector: string, button: string) {
  await page.dispatchEvent(button, 'click');
  return openScreen(page, selector);
}

async function dropToScreen(page: Page, selector: string, text: string) {
  await dropFile(page, text, 'map.txt');
  return openScreen(page, selector);
}

const startRun = (page: Page, run: ReturnType<typeof playActions>) =>
  startDroppedGame(page, encodeCastleSave(run));

export const visitDungeonScreens: ScreenSequence = async function* (page) {
  yield await openScreen(page, '#minimap');
  yield await openScreen(page, '.board', 'm');
  await page.click('.board');
  yield await openScreen(page, '.info');
  yield await openScreen(page, '#stuck', ...STUCK_KEYS);
  yield `${await openScreen(page, '#minimap', 'm')} and #stuck`;
  yield await openScreen(page, '#continue', 'r', 'm', 'd', 'd', 'r');
  yield await openScreen(page, '#menu .card', 'Escape');
  yield await clickToScreen(page, '#chapters', '.tabs :text("Chapters")');
  await page.getByRole('button', { name: 'Saved games' }).dispatchEvent('click');
  yield await openScreen(page, '#saves .delete-toggle:enabled');
  yield await clickToScreen(page, '#saves button.warning', '#saves .delete-toggle:enabled');
  yield await clickToScreen(page, '#share-status p', 'text=Copy link');
  yield await clickToScreen(page, '#settings', '[data-command=settings]');
  await pressKeys(page, 'Escape', 'Escape');
  yield await clickToScreen(page, '#create', '[data-command=create]');
  yield await openScreen(page, '#help', 'Escape', 'h');
  await pressKeys(page, 'Escape');
  yield await dropToScreen(page, '.error', 'Not a map');
  yield await dropToScreen(page, '.error .edit-legend', '****\n*? *\n****');
  yield await dropToScreen(page, '#legend .legend-options', AMBIGUOUS_MAZE.join('\n'));
  await pressKeys(page, 'Escape');
  yield await openScreen(page, '#menu .edit-legend', 'Escape');
  await pressKeys(page, 'Escape');
  yield await dropToScreen(
    page,
    '#collected:text("2500")',
    `60 60\n0 2500\n0 0\n${'-'.repeat(3600).replace(/.{60}/g, '$&\n')}`,
  );
  await dropToScreen(page, '#collected:text("0 / 1")', '3 1\n0 1\n0 0\n- - W');
  yield await openScreen(page, '#hud:has(#offer) .victory', 'd');
  yield await openScreen(page, '#tally', 'q');
};

export const visitEditorScreens: ScreenSequence = async function* (page) {
  yield await openScreen(page, '#problems[aria-busy=false]', 'k');
  await page.dispatchEvent('#show-text', 'click');
  yield await openScreen(page, '#draft-text');
  yield await clickToScreen(page, '#export .export-option', '[data-command=export]');
  await pressKeys(page, 'Escape');
  yield await clickToScreen(page, '#drafts', '[data-command=drafts]');
  await pressKeys(page, 'Escape');
  yield await clickToScreen(page, '#editor-help', '#editor [data-command=help]');
  await pressKeys(page, 'Escape');
  yield await clickToScreen(page, '#return-to-editor', '[data-command=walk]');
  yield `${await openScreen(page, '.board', 'm')} and #return-to-editor`;
};

export const visitCastleScreens: ScreenSequence = async function* (page) {
  yield await openScreen(page, '[data-topic=hero]');
  for (const [name, run] of Object.entries({ ...CREATION_RUNS, ...QUEST_RUNS })) {
    await startRun(page, run);
    yield name;
    // M would answer some prompts.
    await clickToScreen(page, '.castle-map', VIEW_BUTTON);
    yield `${name} in the map view`;
    await page.dispatchEvent(VIEW_BUTTON, 'click');
  }
  await startRun(page, QUEST_RUNS.vendor);
  yield await clickToScreen(
    page,
    '[data-command="answer:cancel"]',
    '[data-command="answer:attack"]',
  );
  await startRun(page, QUEST_RUNS.roam);
  yield await openScreen(page, '#menu [data-command=abandon]', 'Escape');
  yield await openScreen(page, '#restart', 'Escape', 'r');
  yield await openScreen(page, '#help .definition-table', 'n', 'h');
  yield await openScreen(page, '#continue', 'Escape', 'r', 'y');
};

/** For CROWDED_ROOM. */
export const visitAdventureScreens: ScreenSequence = async function* (page) {
  yield await openScreen(page, '#inscription');
  yield `${await openScreen(page, '.board', 'm')} and #inscription`;
  yield `${await openScreen(page, '#hint [data-command=hint]', 'i')} in the map view`;
  yield await openScreen(page, '#journal', 'm', 'j');
  yield await openScreen(page, '#tip', 'Escape', 'Space');
  yield await openScreen(page, '.death [data-command=hint]', 'Space');
  yield await openScreen(page, '#summary', 'z', 'z', 'd');
  yield await openScreen(page, '#help', 'h');
  yield await openScreen(page, '#continue', 'Escape', 'r', 'Space', 'r', 'y');
  yield `${await openScreen(page, '.board', 'm')} after a reset`;
};

/** Waits until maps have been drawn to fit their boxes. Before that it sets `textSize`, if given. */
export const waitForMaps = (page: Page, textSize?: string) =>
  page.evaluate(async (textSize) => {
    // The two text fonts and the icon font are added after the first frame.
    while (document.fonts.size < 3) await new Promise(requestAnimationFrame);
    if (textSize) document.documentElement.dataset.text = textSize;
    // A map follows its box a frame late, and its box may follow the log a frame late.
    for (let frame = 0; frame < 3; frame++) await new Promise(window.requestNativeFrame);
  }, textSize);

export async function applyLayout(page: Page, size: string, textSize: string) {
  const [width, height] = size.split('x').map(Number);
  await page.setViewportSize({ width, height });
  await waitForMaps(page, textSize);
}
