import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { findAxeViolations } from './support/axe.ts';
import { pasteText } from './support/file-transfer.ts';
import { expectPose, expectText, openMap, pressKeys } from './support/page.ts';
import { setSettings } from './support/settings.ts';
import { useSharedPage } from './support/shared-page.ts';
import { countWebglCalls } from './support/webgl-stub.ts';

const ROOM = ['*******', '*     *', '*     *', '*     *', '*******'];
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 960, height: 540 } };

const startGame = useSharedPage(DESKTOP, (page) => page.addInitScript(countWebglCalls));

async function enterEditor(page: Page) {
  await page.waitForSelector('#compass');
  await pressKeys(page, 'k');
  await page.waitForSelector('#grid canvas');
  return page;
}

const openEditor = async (options = {}, beforeLoad?) =>
  enterEditor(
    await openMap(ROOM, { ...DESKTOP, settings: { editorPreview: false }, ...options }, beforeLoad),
  );

const editInSharedPage = async (rows = ROOM) => enterEditor(await startGame(rows));

const expectRows = (page: Page, rows: string[]) =>
  expect.poll(() => page.inputValue('#draft-text')).toBe(`${rows.join('\n')}\n`);

/** The viewport position of square (`x`, `y`), measured from the start token at (5, 1). */
async function getSquareCenter(page: Page, x: number, y: number) {
  const box = await page.locator('#grid #hero').boundingBox();
  return { x: box.x + (x - 4.5) * box.width, y: box.y + (1.5 - y) * box.width };
}

async function dragMouse(page: Page, ...squares: [number, number][]) {
  for (const [index, square] of squares.entries()) {
    const { x, y } = await getSquareCenter(page, ...square);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function listDrafts(page: Page) {
  await page.click('[data-command=drafts]');
  await page.waitForSelector('#drafts .card');
  return page.locator('#drafts .card b').allTextContents();
}

test('the grid and the text stay in sync, and problems are marked on their squares', async () => {
  const page = await editInSharedPage();
  await dragMouse(page, [2, 3], [2, 1]);
  await pressKeys(page, 't', 'ArrowLeft', 'Shift+ArrowUp');
  const walledOff = ['*******', '* *   *', '*$*   *', '*$*   *', '*******'];
  await expectRows(page, walledOff);
  await expectText(page, '#problems', '2 treasures cannot be reached');
  const isMarked = async (x: number, y: number) =>
    page.locator('#grid canvas').evaluate(
      (canvas: HTMLCanvasElement, point) => {
        const { left, top } = canvas.getBoundingClientRect();
        const [red, green] = canvas
          .getContext('2d')
          .getImageData(point.x - left, point.y - top, 1, 1).data;
        return red > green + 45;
      },
      await getSquareCenter(page, x, y),
    );
  expect([await isMarked(1, 3), await isMarked(3, 3)]).toEqual([true, false]);

  await page.fill('#draft-text', walledOff.with(2, '*$q   *').join('\n'));
  await expectText(page, '#text-note', "line 3, column 3: Expected '*', '$' or a space");
  await page.click('text=Show me');
  await pressKeys(page, 'Space');
  await expectText(page, '#problems', 'No problems');
  await pressKeys(page, 'Control+z', 'Control+z');
  await expect.poll(() => page.inputValue('#draft-text')).not.toContain('*$    *');
});

test('incremental redraws match a full redraw at every zoom level', async () => {
  const rows = Array.from({ length: 301 }, (_, y) =>
    y % 300 ? `*${' '.repeat(299)}*` : '*'.repeat(301),
  );
  const page = await editInSharedPage(rows);
  await page.waitForSelector('.brushes .icon[data-glyph]');
  await expectText(page, '.text-unavailable', 'up to 256×256');
  const getCanvasImage = async () => {
    await page.waitForSelector('#problems[aria-busy=false]');
    return page.locator('#grid canvas').evaluate((target) => target.toDataURL());
  };
  for (const zoom of [[], ['-'], Array(12).fill('-')]) {
    await pressKeys(page, ...zoom);
    const before = await getCanvasImage();
    await page.mouse.move(350, 150);
    await page.mouse.down();
    await page.mouse.move(520, 330, { steps: 7 });
    await page.mouse.up();
    const patched = await getCanvasImage();
    await pressKeys(page, 'z', 'y');
    expect([patched === before, patched === (await getCanvasImage())]).toEqual([false, true]);
  }
});

test('K starts a playtest at the selected square and returns from it, and the suspended game is unchanged', async () => {
  const page = await editInSharedPage();
  await pressKeys(page, 'Escape', 'ArrowUp');
  await expectPose(page, '5,2 north');
  await enterEditor(page);
  await pressKeys(
    page,
    'q',
    't',
    'r',
    'ArrowLeft',
    'Enter',
    'ArrowLeft',
    'Enter',
    'ArrowLeft',
    'ArrowLeft',
  );
  const rows = ROOM.with(3, '*  $$ *');
  await expectRows(page, rows);
  await pressKeys(page, 'k');
  await expectPose(page, '1,1 east');
  await pressKeys(page, 'ArrowUp', 'ArrowUp');
  await expectText(page, '#collected', '1 / 2');
  await enterEditor(page);
  await expectRows(page, rows);
  await expectText(page, '#cursor-status', '(1, 1)');
  await pressKeys(page, 'z');
  await expectRows(page, ROOM);

  await page.fill('#draft-gems', '99');
  await pressKeys(page, 'Enter', 'Escape', 'k');
  await expectText(page, '#editor #notices', 'That cannot be played');
  await pressKeys(page, 'Escape');
  await expectPose(page, '5,2 north');
});

test('with the preview closed the scene is not drawn, and a paste opens a draft, not a game', async () => {
  const page = await startGame(ROOM);
  // The game would then draw its flames in every frame.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await setSettings(page, { editorPreview: false });
  await enterEditor(page);
  const frameCount = await page.evaluate('webglCounts.frames');
  await pasteText(page, '****\n*$ *\n****');
  await expectRows(page, ['****', '*$ *', '****']);
  await page.evaluate(
    '(async () => { for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame) })()',
  );
  expect(await page.evaluate('webglCounts.frames')).toBe(frameCount);
  await pressKeys(page, 'Escape');
  await expectPose(page, '5,1 north');
  await page.waitForFunction(`webglCounts.frames > ${frameCount}`);
});

test('export names what each format would lose, and writes it exactly', async () => {
  const page = await editInSharedPage();
  await pressKeys(page, 'd', 'ArrowLeft', 'Space', 't', 'ArrowLeft', 'Space', 'x');
  await expectText(page, '[data-format=maze]', '1 door would become floor');
  await expectText(page, '[data-format=keys]', '1 treasure would become floor');
  const downloadRows = async (format: string) => {
    const downloadPromise = page.waitForEvent('download');
    await page.click(`[data-format=${format}] >> text=Download`);
    return readFileSync(await (await downloadPromise).path(), 'utf8').split('\n');
  };
  expect(await downloadRows('maze')).toEqual([...ROOM.with(3, '*  $  *'), '']);
  const [wall, floor] = ['W W W W W W W', 'W - - - - - W'];
  expect(await downloadRows('keys')).toEqual([
    '7 5',
    '0 0',
    '5 1',
    wall,
    floor,
    floor,
    'W - - - D - W',
    wall,
    '',
  ]);
});

test('a click that ends the typing of a size paints nothing', async () => {
  const page = await editInSharedPage();
  const { x, y } = await getSquareCenter(page, 2, 2);
  await page.fill('#draft-width', '');
  await page.keyboard.type('9');
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 1, y);
  await page.mouse.up();
  await expectRows(page, ['*********', '*.....***', '*.....***', '*....S***', '*********']);
});

test('keyboard edits persist when the mouse leaves the grid, and undo works in any keyboard layout', async () => {
  const page = await editInSharedPage();
  const { x, y } = await getSquareCenter(page, 4, 3);
  await page.mouse.move(x, y);
  await pressKeys(page, 'ArrowLeft', 'Space');
  await page.mouse.move(900, 10);
  await pressKeys(page, 'ArrowDown', 'Space');
  await expectRows(page, ROOM.with(1, '*  *  *').with(2, '*  *  *'));
  await page.dispatchEvent('#grid', 'keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await expectRows(page, ROOM.with(1, '*  *  *'));
});

test('axe reports no violation on any screen, and every button is in view at every size', async () => {
  const page = await editInSharedPage();
  const expectNoViolations = async () => expect(await findAxeViolations(page)).toEqual([]);
  await dragMouse(page, [2, 3], [2, 1]);
  await expectText(page, '#problems', 'No way leads');
  for (const [key, selector] of [
    ['x', '.export-option'],
    ['n', '.draft-list .card'],
    ['h', '#editor-help'],
  ]) {
    await pressKeys(page, key);
    await page.waitForSelector(selector);
    await expectNoViolations();
    await page.getByLabel('Close', { exact: true }).click();
  }
  await page.fill('#draft-text', 'q');
  for (const [width, height] of [
    [960, 540],
    [540, 960],
    [360, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expectNoViolations();
    const outside = await page.locator('#editor button').evaluateAll((buttons) =>
      buttons.filter((button) => {
        const { right, bottom } = button.getBoundingClientRect();
        return right > innerWidth || bottom > innerHeight;
      }),
    );
    expect(outside).toEqual([]);
  }
});

test('a draft survives a reload, two tabs keep both their changes, and one can be deleted', async () => {
  const first = await openEditor();
  await first.fill('#draft-title', '<b>Cellar');
  await expectText(first, '#save-state', 'Saved');
  const second = await first.context().newPage();
  await second.goto(first.url());
  expect(await listDrafts(await enterEditor(second))).toEqual(['<b>Cellar']);
  await second.click('#drafts .card');
  await second.waitForSelector('#grid:focus canvas');
  await pressKeys(second, 't', 'ArrowUp', 'Space');
  await expectText(second, '#save-state', 'Saved');
  await second.close();
  await dragMouse(first, [1, 1]);
  await expectText(first, '#editor #notices', 'changed elsewhere');
  await expectText(first, '#save-state', 'Saved');

  await first.reload();
  await first.waitForSelector('#grid canvas');
  expect(await listDrafts(first)).toEqual(['<b>Cellar (copy)', '<b>Cellar']);
  await first.click('#drafts .card >> nth=0');
  await expectRows(first, ROOM.with(3, '**    *'));
  await listDrafts(first);
  await first.getByLabel('Delete: <b>Cellar (copy)').focus();
  await pressKeys(first, 'Enter', 'Enter', 'Enter');
  await first.click('text=Delete for good');
  await expect.poll(() => first.locator('#drafts .card').count()).toBe(1);
  await first.click('#drafts .card');
  await expectRows(first, ROOM.with(2, '*    $*'));
});

test.each([
  ['full', 'IDBObjectStore.prototype.put', 'QuotaExceededError'],
  ['blocked', 'IDBFactory.prototype.open', 'SecurityError'],
])(
  'storage that is %s is reported, and the draft stays accessible',
  async (state, method, name) => {
    const throwingScript = `${method} = () => { throw new DOMException('', '${name}'); }`;
    const page = await openEditor({}, (target) => target.addInitScript(throwingScript));
    await dragMouse(page, [1, 1]);
    await expectText(page, '#problems', `storage is ${state}`);
    await listDrafts(page);
    await page.click('text=Blank map');
    await listDrafts(page);
    await page.click('#drafts .card:has-text("not saved")');
    await expectRows(page, ROOM.with(3, '**    *'));
    await expectText(page, '#problems', `storage is ${state}`);
  },
);

test('on a phone one finger paints, and two zoom without painting', async () => {
  const page = await openEditor(PHONE);
  const cdpSession = await page.context().newCDPSession(page);
  const dispatchTouch = (type, ...points) =>
    cdpSession.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  const [left, middle, right] = await Promise.all(
    [1, 3, 5].map((x) => getSquareCenter(page, x, 2)),
  );
  await page.tap('[data-command=treasure]');
  await dispatchTouch('touchStart', left);
  await dispatchTouch('touchMove', middle);
  await dispatchTouch('touchEnd');
  await expectRows(page, ROOM.with(2, '*$$$  *'));

  const getSquareSize = async () => (await page.locator('#grid #hero').boundingBox()).width;
  const before = await getSquareSize();
  const near = await getSquareCenter(page, 4, 3);
  await dispatchTouch('touchStart', near);
  await dispatchTouch('touchStart', near, right);
  await dispatchTouch('touchMove', left, right);
  await dispatchTouch('touchEnd');
  await expect.poll(getSquareSize).toBeGreaterThan(before);
  await expectRows(page, ROOM.with(2, '*$$$  *'));
});
