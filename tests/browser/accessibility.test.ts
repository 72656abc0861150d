import { expect, test } from 'vitest';
import { CROWDED_ROOM } from './support/adventure.ts';
import { findAxeViolations } from './support/axe.ts';
import { createCastleSave } from './support/castle-saves.ts';
import { AMBIGUOUS_MAZE } from './support/legend.ts';
import { expectText, pressKeys } from './support/page.ts';
import { useSharedPage } from './support/shared-page.ts';

const startGame = useSharedPage();

/** Lists icons whose box width differs from their glyph's font size. */
const LIST_MISSIZED_ICONS = `[...document.querySelectorAll('.icon')]
  .filter((icon) => {
    const glyph = parseFloat(getComputedStyle(icon, '::before').fontSize);
    return icon.offsetWidth > 0 && Math.abs(icon.offsetWidth - glyph) > 1;
  })
  .map((icon) => icon.parentElement.outerHTML.slice(0, 80))`;

/** Opens each screen in turn, by its keys or its button, and checks it with axe and for its icons. */
async function expectNoViolations(page, screens) {
  for (const [selector, ...steps] of screens) {
    for (const step of steps)
      await (step.startsWith('[') ? page.click(step) : pressKeys(page, step));
    await page.waitForSelector(selector);
    expect(await findAxeViolations(page), selector).toEqual([]);
    expect(await page.evaluate(LIST_MISSIZED_ICONS)).toEqual([]);
  }
}

test('axe reports no violation on any screen of a dungeon', async () => {
  const page = await startGame(['3 1', '0 1', '0 0', '- - D']);
  await expectNoViolations(page, [
    ['#minimap'],
    ['.victory', 'ArrowUp'],
    ['#overhead canvas', 'm'],
    ['#menu .card', 'Escape'],
    ['#chapters', '[aria-pressed=false]:text("Chapters")'],
    ['#saves .card', '[aria-pressed=false]:text("Saved games")'],
    ['#settings', '[data-command=settings]'],
    ['#create', 'Escape', 'Escape', '[data-command=create]'],
    ['#help', 'Escape', 'h'],
    ['#tally', 'q'],
  ]);
});

test('a text of low contrast is reported, on a panel over the scene and on a dialog’s gradient', async () => {
  const page = await startGame(['****', '*$ *', '****']);
  await pressKeys(page, 'h');
  for (const selector of ['#help', '#status']) {
    const paragraph = await page
      .locator(selector)
      .evaluateHandle((parent) => parent.appendChild(document.createElement('p')));
    await paragraph.evaluate((element) =>
      Object.assign(element, { textContent: 'Dim', style: 'color: #555' }),
    );
    expect(await findAxeViolations(page), selector).toEqual([
      expect.stringMatching(/^contrast: .* "Dim"/),
    ]);
    await paragraph.evaluate((element) => element.remove());
    if (selector === '#help') await pressKeys(page, 'Escape');
  }
});

test('axe reports no violation on any screen of the castle', async () => {
  const page = await startGame(createCastleSave(9));
  await expectNoViolations(page, [
    ['[data-topic=hero]'],
    ['[data-topic=points]', 'm', 'e', 'f'],
    ['[data-topic=buy]', '0', '0', '8'],
    ['[data-topic=flares]', 'n', 'n', 'n'],
    ['.rooms', 'Enter', 'm'],
    ['[data-topic=fight]', 'm', 'ArrowUp'],
    ['#restart', 'r'],
    ['#help', 'n', '?'],
  ]);
});

test('axe reports no violation on any screen of an adventure, whose turns are announced', async () => {
  const page = await startGame([CROWDED_ROOM]);
  await expectNoViolations(page, [
    ['#hint [data-command=hint]', 'i'],
    ['#journal', 'j'],
    ['#overhead canvas', 'Escape', 'Space', 'm'],
  ]);
  await expectText(page, '#narrator', 'The orc hits you for 2 (×2).');
  await expectNoViolations(page, [
    ['.death [data-command=hint]', 'Space'],
    ['#summary', 'z', 'z', 's'],
  ]);
});

test('each move is announced, and a panel takes and restores the focus', async () => {
  const page = await startGame(createCastleSave(9));
  const getFocusedId = () => page.evaluate('document.activeElement.id');
  await expect.poll(getFocusedId).toBe('panel');
  await pressKeys(page, 'Enter', 'ArrowLeft');
  await expectText(
    page,
    '#narrator [aria-live]',
    'Facing east. Ahead: unknown room. Left: the way out.',
  );
  await expect.poll(getFocusedId).toBe('narrator');
});

test('axe reports no violation in the legend dialog', async () => {
  const page = await startGame(AMBIGUOUS_MAZE);
  await expectNoViolations(page, [['#legend .legend-options']]);
});
