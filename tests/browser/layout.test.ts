import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/files.ts';
import { CROWDED_ROOM } from './support/adventure.ts';
import { createCastleSave } from './support/castle-saves.ts';
import { findLayoutFaults } from './support/layout-faults.ts';
import {
  applyLayout,
  visitAdventureScreens,
  visitCastleScreens,
  visitDungeonScreens,
  visitEditorScreens,
} from './support/layout-screens.ts';
import { setSettings } from './support/settings.ts';
import { useSharedPage } from './support/shared-page.ts';

const D0 = [readFileSync(join(ROOT, 'dungeons/d0.txt'), 'utf8')];
const LAYOUTS = [
  { size: '320x568', textSize: 'larger', hasTouch: true },
  { size: '375x553', textSize: 'normal', hasTouch: true },
  { size: '568x320', textSize: 'larger', hasTouch: true },
  { size: '844x390', textSize: 'normal', hasTouch: true },
  { size: '1024x640', textSize: 'larger', hasTouch: false },
];

const startGame = useSharedPage(
  {
    isMobile: true,
    seed: 8,
    settings: { buttons: 'always', speed: 'instant' },
  },
  // Defined once, so that the page compiles and optimizes it once.
  (page) => page.addInitScript(`window.findLayoutFaults = ${findLayoutFaults}`),
);

/** Returns a function that switches `page` between a touch screen with its pad, and a mouse. */
async function createPointerSwitch(page) {
  const session = await page.context().newCDPSession(page);
  let hadTouch: boolean | undefined;
  return async (hasTouch: boolean) => {
    if (hasTouch === hadTouch) return;
    hadTouch = hasTouch;
    await session.send('Emulation.setTouchEmulationEnabled', { enabled: hasTouch });
    await setSettings(page, { buttons: hasTouch ? 'always' : 'never' });
    expect(await page.evaluate(`matchMedia('(pointer: coarse)').matches`)).toBe(hasTouch);
  };
}

test.each([
  ['a dungeon', visitDungeonScreens, D0],
  ['the editor', visitEditorScreens, D0],
  ['the castle', visitCastleScreens, createCastleSave(9)],
  ['an adventure', visitAdventureScreens, [CROWDED_ROOM]],
])(
  'on a phone and a desktop, nothing is clipped or covered on any screen of %s',
  async (_name, visitScreens, rows) => {
    const page = await startGame(rows);
    const setTouch = await createPointerSwitch(page);
    const faults: string[] = [];
    let layouts = LAYOUTS;
    for await (const screen of visitScreens(page)) {
      for (const { size, textSize, hasTouch } of layouts) {
        await setTouch(hasTouch);
        await applyLayout(page, size, textSize);
        const screenFaults: string[] = await page.evaluate(
          `toast.textContent = 'Ready to play offline', findLayoutFaults()`,
        );
        faults.push(...screenFaults.map((fault) => `${screen}, ${size} ${textSize}: ${fault}`));
      }
      // The next screen starts in this screen's last layout, which saves a resize.
      layouts = layouts.toReversed();
    }
    expect(faults).toEqual([]);
  },
);
