import { expect, test } from 'vitest';
import { expectPose, expectText, pressKeys } from './support/page.ts';
import { useSharedPage } from './support/shared-page.ts';
import { countWebglCalls } from './support/webgl-stub.ts';

const TWO_FLOORS = `torchstep: adventure
floors:
  - map: ["#####", "#...#", "#####"]
    entities: [{ kind: start, at: [1, 1], facing: east }, { kind: stairs, at: [3, 1] }]
  - map: ["#####", "#...#", "#####"]
    entities: [{ kind: exit, at: [1, 1] }, { kind: stairs, at: [3, 1] }]`;

const startGame = useSharedPage(
  { viewport: { width: 1000, height: 560 }, hasMotion: true },
  (page) => page.addInitScript(countWebglCalls),
);

async function openEditor() {
  const page = await startGame([TWO_FLOORS]);
  await pressKeys(page, 'k');
  await page.waitForSelector('#grid canvas');
  await expectText(page, '#solver', 'Winnable in 4 turns');
  return page;
}

test('the verdict and the route follow each edit, and the solution plays in 3D', async () => {
  const page = await openEditor();
  const getRoutePath = () => page.getAttribute('#route .line', 'd');
  const firstFloorPath = await getRoutePath();
  await pressKeys(page, ']');
  await expect.poll(getRoutePath).not.toBe(firstFloorPath);

  await pressKeys(page, 'ArrowRight', 'w', 'Space');
  await expectText(page, '#solver', 'Cannot be won');
  expect(await page.locator('#route').count()).toBe(0);
  await pressKeys(page, 'z');
  await expectText(page, '#solver', 'Winnable in 4 turns');

  await page.click('[data-command=watch]');
  await page.waitForSelector('#adventure[data-outcome=won]', { state: 'attached' });
  await page.click('#return-to-editor');
  await page.waitForSelector('#route', { state: 'attached' });
  await pressKeys(page, 'Escape');
  await expectPose(page, '1,1 east');
});

test('the preview borrows the canvas, draws only on a change, and frees its buffers', async () => {
  const page = await openEditor();
  const getCounts = () => page.evaluate<{ frames: number; resources: number }>('webglCounts');
  async function waitUntilIdle() {
    const isIdle = async () => {
      const { frames } = await getCounts();
      await page.waitForTimeout(250);
      return (await getCounts()).frames === frames;
    };
    await expect.poll(isIdle).toBe(true);
    return getCounts();
  }
  const getCanvasWidth = () => page.$eval('#scene', (canvas: HTMLCanvasElement) => canvas.width);

  await pressKeys(page, 'ArrowRight');
  await expectText(page, '#preview', '[2, 1], looking east');
  async function turnAroundAndBack() {
    await pressKeys(page, '.', '.');
    await expectText(page, '#preview', '[2, 1], looking west');
    await pressKeys(page, ',', ',');
    return waitUntilIdle();
  }
  async function measureResourceGrowth() {
    const before = await waitUntilIdle();
    const after = await turnAroundAndBack();
    expect(after.frames).toBeGreaterThan(before.frames);
    return after.resources - before.resources;
  }
  // A model gets its buffers when it arrives, but a leak would grow in every round.
  await expect.poll(measureResourceGrowth).toBe(0);
  expect(await getCanvasWidth()).toBe(await page.$eval('#preview', (panel) => panel.clientWidth));

  await pressKeys(page, '3');
  await page.waitForSelector('body > #scene', { state: 'attached' });
  expect(await getCanvasWidth()).toBe(1000);
});
