import { expect, test } from 'vitest';
import { createDriver } from '../../src/core/engine/driver.ts';
import { createCastleRules } from '../../src/games/castle/rules/castle-rules.ts';
import { createCastlePageInput } from '../bots/castle-page-input.ts';
import { playCastle } from '../bots/castle-play.ts';
import { createSolverBot } from '../bots/castle-solver.ts';
import { createCastleSave, playActions } from './support/castle-saves.ts';
import { expectPose, expectText, getPose, openPage, pressKeys } from './support/page.ts';
import { useSharedPage } from './support/shared-page.ts';
import { serveMap } from './support/site-server.ts';

const startGame = useSharedPage({ hasMotion: true });
const openCastle = (seed) => startGame(createCastleSave(seed));

/** The lowest seed for which `predicate` holds after `actions`. */
function findSeed(actions, predicate) {
  return Array.from({ length: 5000 }, (_, seed) => seed).find((seed) => {
    const game = createDriver(createCastleRules({ seed }));
    for (const action of actions) game.applyAction(action);
    return predicate(game.getView(), game.getPrompt());
  });
}

test('one of the bot’s winning games is played through the panels, to the victory screen', async () => {
  const seed = 425;
  const { actions, outcome, view } = playCastle({ seed }, createSolverBot());
  expect(outcome).toBe('won');

  const page = await openPage(await serveMap(undefined, `?game=castle&seed=${seed}`), {
    hasMedia: true,
    settings: { speed: 'instant' },
  });
  const sendAction = createCastlePageInput(page, seed);
  for (const action of actions) await sendAction(action);
  await expectText(page, '#panel', 'Victory');
  await expectText(page, '#panel', `Turns${view.turn}`);
  await expectText(page, '#panel', 'The Runestaff was at');
  await expectText(page, '#panel', `since start: ${view.collectedCount}`);
});

test('a prompt captures the keyboard, Q and R never answer it, and R asks for confirmation', async () => {
  const page = await openCastle(
    findSeed(['ready-made', 'south'], (_, { topic }) => topic === 'vendor'),
  );
  await pressKeys(page, 'Enter');
  await expectPose(page, '3,7 south');
  // A is both a sidestep and Attack, and here it is pressed before the panel has appeared.
  await pressKeys(page, 'ArrowUp', 'a');
  await page.waitForSelector('#panel[data-topic=vendor]');
  await pressKeys(page, 'ArrowUp', 'ArrowLeft', 'r', 'n', 'q');
  await expectText(page, '#tally', 'since start: 0');
  await pressKeys(page, 'Escape');
  await page.waitForSelector('#panel[data-topic=vendor]');
  expect(await getPose(page)).toBe('3,6 south');

  await pressKeys(page, 'r', 'y');
  await page.waitForSelector('#panel[data-topic=hero]');
  await expectPose(page, '3,7 south');
});

test('leaving without the Orb asks first, and Abandon is in the menu', async () => {
  const page = await openCastle(1);
  await pressKeys(page, 'Enter', 'ArrowDown');
  await expectText(page, '#panel', 'Leave without the Orb');
  await pressKeys(page, 'n', 'Escape');
  await page.getByRole('button', { name: 'Abandon' }).click();
  await pressKeys(page, 'y');
  await expectText(page, '#panel', 'Defeat');
});

test('the DOM does not reveal a blind hero’s position', async () => {
  const page = await openCastle(
    findSeed(['ready-made', 'south', 'open'], ({ isBlind }) => isBlind),
  );
  await pressKeys(page, 'Enter', 'ArrowUp', 'e');
  await expectText(page, '#sheet', 'Somewhere in the dark');
  expect(await getPose(page)).toBe('undefined,undefined south');
  expect(await page.locator('#minimap').count()).toBe(0);
  await pressKeys(page, 'm');
  await expectText(page, '#overhead', 'cannot read a map');
  expect(await page.locator('#hero').count()).toBe(0);
  expect(await page.locator('.rooms button:not([title$=unknown])').count()).toBe(0);
});

test('on a small screen, nothing covers a prompt or its choices', async () => {
  const page = await openCastle(1);
  await page.setViewportSize({ width: 640, height: 360 });
  const listCovered = () =>
    page.locator('#panel :is(h1, h2, button)').evaluateAll((elements) =>
      elements.flatMap((element) => {
        element.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = element.getBoundingClientRect();
        const topElements = [0.1, 0.5, 0.9].map((fraction) =>
          document.elementFromPoint(x + fraction * width, y + height / 2),
        );
        return topElements.every((top) => element.contains(top)) ? [] : [element.textContent];
      }),
    );
  await pressKeys(page, 'Enter', 'l');
  await page.waitForSelector('#panel[data-topic=lamp]');
  expect(await listCovered()).toEqual([]);

  await page.evaluate('document.documentElement.dataset.text = "larger"');
  expect(
    await page.locator('#sheet').evaluate((element) => element.scrollWidth - element.clientWidth),
  ).toBe(0);
  await page.evaluate('delete document.documentElement.dataset.text');

  await pressKeys(page, 'r', 'y');
  await page.waitForSelector('#hud:has(#continue) #panel[data-topic=hero]');
  expect(await listCovered()).toEqual([]);
});

test('a key that has answered a prompt is ignored only until the next move', async () => {
  const page = await openCastle(
    findSeed(
      ['ready-made', 'south'],
      ({ roomContent }, { topic }) => roomContent === 'empty' && topic === 'roam',
    ),
  );
  await pressKeys(page, 'Enter', 'ArrowUp', 'l');
  await page.waitForSelector('#panel[data-topic=lamp]');
  // Sent in one go, so that the lamp is still shining. S is both South and a step back.
  await page.evaluate(() => {
    for (const key of ['s', 's', 'ArrowLeft', 'ArrowRight', 's'])
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { key }));
  });
  await expectPose(page, '3,7 south');
  await expectText(page, '#sheet', 'turn 5');
});

test('the minimap is transparent except for discovered rooms', async () => {
  const page = await openCastle(1);
  await pressKeys(page, 'Enter');
  const minimap = page.locator('#minimap');
  expect(await minimap.evaluate((element) => getComputedStyle(element).backgroundColor)).toBe(
    'rgba(0, 0, 0, 0)',
  );
  const coveredFraction = await minimap.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((value, i) => i % 4 === 3 && value > 0).length / (data.length / 4);
  });
  expect(coveredFraction).toBeGreaterThan(1 / 64);
  expect(coveredFraction).toBeLessThan(0.1);
});

test('an amount of two digits is typed, and takes no step', async () => {
  const page = await openCastle(9);
  const referenceGame = createDriver(createCastleRules({ seed: 9 }));
  const sendAction = createCastlePageInput(page, 9);
  while (referenceGame.getPrompt().topic !== 'flares') {
    const { kind, max, options } = referenceGame.getPrompt();
    const action = kind === 'number' ? max : options.at(-1);
    await sendAction(action);
    referenceGame.applyAction(action);
  }
  await pressKeys(page, '7', '5');
  await expectText(page, '#panel', 'Take 60');
  await pressKeys(page, '3', 'ArrowLeft', '1', '8', 'Enter');
  await expectText(page, '#sheet', '18 flares');
  await expectText(page, '#sheet', 'Row 1, column 4');
});

const findWarpSeed = () =>
  findSeed(['ready-made', 'forward'], ({ depth, roomAction }) => depth > 1 && roomAction === 'up');

test('the HUD does not show a warp’s destination before its animation', async () => {
  const page = await openCastle(findWarpSeed());
  await pressKeys(page, 'Enter');
  await expectText(page, '#sheet', 'level 1');
  const logAtChange = await page.evaluateHandle(() => {
    const { promise, resolve } = Promise.withResolvers();
    const getText = (selector) => document.querySelector(selector)?.textContent ?? '';
    new MutationObserver(() => {
      if (!getText('#sheet').includes('level 1') || getText('#actions').includes('Climb'))
        resolve(getText('#log'));
    }).observe(document.body, { characterData: true, childList: true, subtree: true });
    return { promise };
  });
  await pressKeys(page, 'ArrowUp');
  expect(await logAtChange.evaluate(({ promise }) => promise)).toMatch(/warp|sinkhole/);
  await expectText(page, '#actions', 'Climb');
});

test('a warp that is interrupted by a playtest is complete on return', async () => {
  const page = await openCastle(findWarpSeed());
  await pressKeys(page, 'Enter', 'k');
  await page.waitForSelector('#grid');
  await pressKeys(page, 'Escape', 'ArrowUp', 'k');
  await page.waitForSelector('#grid');
  await pressKeys(page, 'k');
  await page.waitForSelector('#return-to-editor');
  await pressKeys(page, 'k');
  await page.waitForSelector('#grid');
  await pressKeys(page, 'Escape');
  await expectText(page, '#actions', 'Climb');
});

const CLUMSY_HERO = { stats: { strength: 18, intelligence: 8, dexterity: 1 }, armour: null };

test('the sheet shows a wound only after the step and the enemy’s attack', async () => {
  const seed = Array.from({ length: 100 }, (_, index) => index).find(
    (candidate) => playActions(candidate, ['ready-made', 'forward'], CLUMSY_HERO).state.fight,
  );
  const page = await startGame(createCastleSave(seed, ['ready-made'], CLUMSY_HERO));
  await expectText(page, '#strength', '18');
  const snapshots = await page.evaluateHandle(() => {
    const records = [];
    const getText = (selector) => document.querySelector(selector)?.textContent ?? '';
    new MutationObserver(() =>
      records.push({ strength: Number(getText('#strength')), log: getText('#log') }),
    ).observe(document.body, { characterData: true, childList: true, subtree: true });
    return records;
  });
  await pressKeys(page, 'ArrowUp');
  await page.waitForSelector('#panel[data-topic=fight]');

  const records = await snapshots.jsonValue();
  expect(records.find(({ log }) => log.includes('bars the way'))?.strength).toBe(18);
  expect(records.find(({ strength }) => strength < 18)?.log).toMatch(/hits you!You lose/);
});
