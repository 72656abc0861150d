import { createDriver } from '../../src/core/engine/driver.ts';
import { DIRECTIONS } from '../../src/core/grid/direction.ts';
import { createCastleRules } from '../../src/games/castle/rules/castle-rules.ts';
import { toRoomCoordinates } from '../../src/games/castle/text/room-coordinates.ts';
import { REPEAT_INTERVAL_MS } from '../../src/input/repeat-filter.ts';

/** Returns a callback to send one action to `page`, which must be playing the castle of `seed`. */
export function createCastlePageInput(page, seed: number) {
  const mirrorDriver = createDriver(createCastleRules({ seed }));
  return async (action) => {
    await sendAction(
      page,
      mirrorDriver.getPrompt().topic,
      action,
      mirrorDriver.getView().pose.facing,
    );
    mirrorDriver.applyAction(action);
  };
}

/** Sends `action` as user input: the key that the UI shows for it, or clicks on the map. */
async function sendAction(page, topic, action, facing) {
  await findElement(page, topic === 'roam' ? '#actions' : `#panel[data-topic=${topic}]`);
  const clickPoint = ({ x, y }) => sendUntilAccepted(page, 'mouse', () => page.mouse.click(x, y));
  const pressKey = (key) => sendUntilAccepted(page, key, () => page.keyboard.press(key));
  if (typeof action === 'object') {
    const { row, column } = toRoomCoordinates(action);
    await clickPoint(await findElement(page, `[data-depth="${action.depth}"]`));
    const room = await findElement(page, `[data-row="${row}"][data-column="${column}"]`);
    if (!room.isPressed) await clickPoint(room);
    await pressKey('Enter');
  } else if (topic === 'roam' && DIRECTIONS.includes(action)) {
    const quarterTurns = (DIRECTIONS.indexOf(action) - DIRECTIONS.indexOf(facing) + 4) % 4;
    for (const key of [...Array(quarterTurns).fill('ArrowRight'), 'ArrowUp']) await pressKey(key);
  } else if (topic === 'roam') {
    const command = ['flare', 'lamp', 'teleport'].includes(action) ? action : 'use';
    await clickPoint(await findElement(page, `#actions [data-command="${command}"]`));
  } else {
    await pressKey((await findElement(page, `[data-command="answer:${action}"]`)).key);
    if (topic === 'vendor' && action === 'attack') await pressKey('y');
  }
}

const lastSources = new WeakMap<object, string>();

/** The page ignores a quick repeat that would act on a new screen, so this waits and resends it. */
async function sendUntilAccepted(page, source: string, send: () => Promise<void>) {
  const isRepeat = lastSources.get(page) === source;
  lastSources.set(page, source);
  if (!isRepeat) return send();
  await page.evaluate(`{
    window.isAccepted = false;
    window.onAccepted ??= () => { isAccepted = true; };
    for (const type of ['keydown', 'click']) addEventListener(type, onAccepted, true);
  }`);
  for (await send(); !(await page.evaluate('isAccepted')); await send())
    await page.waitForTimeout(REPEAT_INTERVAL_MS);
}

/** Avoids Playwright's selectors, whose injected script slows the page's frames. */
function findElement(page, selector: string) {
  return page.evaluate(async (selector) => {
    for (const deadline = Date.now() + 30_000; !document.querySelector(selector);) {
      if (Date.now() > deadline) throw new Error(`Nothing matches ${selector}`);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    const element = document.querySelector(selector);
    const { x, y, width, height } = element.getBoundingClientRect();
    const isPressed = element.ariaPressed === 'true';
    return { x: x + width / 2, y: y + height / 2, key: element.ariaKeyShortcuts, isPressed };
  }, selector);
}
