import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { createRoomSource } from '../games/adventure/room-source.ts';
import { pressMoves } from './support/adventure.ts';
import { findAxeViolations } from './support/axe.ts';
import { findLayoutFaults } from './support/layout-faults.ts';
import {
  dragFingers,
  expectPose,
  expectText,
  getPose,
  openMap,
  openPage,
  pressKeys,
} from './support/page.ts';

async function openEditor(rows: string[], options) {
  const page = await openMap(rows, {
    settings: { editorPreview: false },
    ...options,
  });
  await pressKeys(page, 'k');
  await page.waitForSelector('#grid canvas');
  return page;
}

/** Returns a function from a square to its pixel, measured from the start token on `start`. */
async function createSquareLocator(page: Page, start: number[]) {
  const { x, y, width } = await page.locator('#grid #hero').boundingBox();
  return ([column, row]: number[]): [number, number] => [
    x + (column - start[0] + 0.5) * width,
    y + (start[1] - row + 0.5) * width,
  ];
}

test('the mouse makes a two-floor adventure of an empty room, whose link is won', async () => {
  const page = await openEditor(['*******', '*     *', '*******'], {
    viewport: { width: 1280, height: 720 },
  });
  const locateSquare = await createSquareLocator(page, [5, 1]);
  async function dragBrush(label: string, from: number[], to = from) {
    await page.click(`.palette [aria-label="${label}"]`);
    await page.mouse.move(...locateSquare(from));
    await page.mouse.down();
    await page.mouse.move(...locateSquare(to));
    await page.mouse.up();
  }
  await dragBrush('Gate', [4, 1]);
  await dragBrush('Lever', [5, 2], [4, 1]);
  await dragBrush('Note', [3, 1]);
  await page.locator('#field-text:focus').pressSequentially('Go down');
  await dragBrush('Stairs', [2, 1]);
  await page.click('[data-depth="1"]');
  await dragBrush('Exit', [1, 1]);
  await dragBrush('Monster', [5, 1]);
  await page.selectOption('#field-species', 'bear');
  await expectText(page, '#problems', 'No problems');
  expect([await findAxeViolations(page), await page.evaluate(findLayoutFaults)]).toEqual([[], []]);

  await expectText(page, '#save-state', 'Saved');
  await page.reload();
  await page.click('#editor [data-command=link]');
  const link = await page.inputValue('#draft-link input');
  await page.close();
  const player = await openPage(link);
  await player.waitForSelector('#vitals');
  await pressMoves(player, ['use', 'turn-left', 'forward', 'forward']);
  await expectText(player, '#feed', 'Go down');
  await pressMoves(player, ['forward', 'forward']);
  await expectPose(player, '1,1 west');
  await player.waitForSelector('#summary');
});

test('K opens an adventure on a phone, where touch and keys edit it and a trial walk starts at the cursor', async () => {
  const source = createRoomSource(['.....', '@...E']);
  const page = await openEditor([source], {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  const locateSquare = await createSquareLocator(page, [0, 0]);
  await page.tap('[data-command=palette]');
  await page.tap('#all-brushes [data-command=teleporter]');
  await dragFingers(page, [...locateSquare([1, 0]), ...locateSquare([3, 1])]);
  await expectText(page, '#inspector', 'Leads to [3, 1]');
  expect(await page.evaluate(findLayoutFaults)).toEqual([]);
  await pressKeys(page, 'Control+c', 'ArrowLeft', 'Control+v');
  await expectText(page, '#cursor-status', 'Teleporter');
  await pressKeys(page, 'Delete');
  await expectText(page, '#cursor-status', 'Floor [');
  await pressKeys(page, 'k');
  await expect.poll(() => getPose(page)).toMatch(/^2,1 /);
  expect(await page.evaluate(findLayoutFaults)).toEqual([]);
});
