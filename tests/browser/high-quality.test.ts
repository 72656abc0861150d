import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { MAX_MOVING_LIGHT_COUNT } from '../../src/render/shaders/lighting-glsl.ts';
import {
  createAdventureText,
  createEntity,
  createMonster,
  createRoomRows,
} from '../render/objects/adventure-text.ts';
import { ROOT } from '../support/files.ts';
import { createCastleSave } from './support/castle-saves.ts';
import { openMap, pressKeys } from './support/page.ts';
import { useSharedPage } from './support/shared-page.ts';
import { MIN_CONTRAST, REAL_WEBGL } from './support/webgl.ts';

const UNLIT_NAMES = ['sharp_sprite', 'soft_sprite', 'torch_flame'];
const CASTER_NAMES = ['model', 'solid_decor', 'stone'];
const LIT_NAMES = [...CASTER_NAMES, 'transparent_decor'];
const MEDIUM_NAMES = [...UNLIT_NAMES, ...LIT_NAMES.map((name) => `${name} PER_PIXEL`)];
const HIGH_NAMES = [
  ...UNLIT_NAMES,
  ...LIT_NAMES.map((name) => `${name} HIGH_QUALITY`),
  ...CASTER_NAMES.map((name) => `${name}_depth`),
  ...['bloom_extract', 'bloom_blur', 'composite'],
];

/**
 * Records each program that is linked and each that draws, independently of the game's own check.
 * Pixels are slow in software, so a program draws only once, and then only in a captured frame.
 */
const RECORD_PROGRAMS = `{
  const prototype = WebGL2RenderingContext.prototype;
  const { linkProgram, drawElements, drawElementsInstanced } = prototype;
  window.programNames = new Map();
  window.drawnNames = new Set();
  prototype.linkProgram = function (program) {
    window.gl = this;
    const source = this.getShaderSource(this.getAttachedShaders(program)[0]);
    const define = ['HIGH_QUALITY', 'PER_PIXEL'].find((name) => source.includes('#define ' + name));
    programNames.set(program, /SHADER_NAME (.*)/.exec(source)[1] + (define ? ' ' + define : ''));
    linkProgram.call(this, program);
  };
  for (const draw of [drawElements, drawElementsInstanced]) {
    prototype[draw.name] = function (mode, indexCount, ...rest) {
      const name = programNames.get(this.getParameter(this.CURRENT_PROGRAM));
      window.lastDrawMs = performance.now();
      const isNeeded = window.capture ? !capture.skippedNames?.test(name) : !drawnNames.has(name);
      if (isNeeded) draw.call(this, mode, indexCount, ...rest);
      // A warm-up draws one triangle.
      if (indexCount > 3) drawnNames.add(name);
    };
  }
  for (const fill of [prototype.clear, prototype.blitFramebuffer]) {
    prototype[fill.name] = function (...args) {
      if (window.capture) fill.apply(this, args);
    };
  }
  const { uniform3fv } = prototype;
  prototype.uniform3fv = function (location, values) {
    const isZeroed = window.capture?.hasNoMovingLights && values.length === ${3 * MAX_MOVING_LIGHT_COUNT};
    uniform3fv.call(this, location, isZeroed ? values.map(() => 0) : values);
  };
}`;

const LIST_LINK_ERRORS = `[...programNames]
  .filter(([program]) => !gl.getProgramParameter(program, gl.LINK_STATUS))
  .map(([program, name]) => [name, ...gl.getAttachedShaders(program).map((shader) => gl.getShaderInfoLog(shader))])`;

const recordPrograms = (page: Page) => page.addInitScript(RECORD_PROGRAMS);
const startSharedGame = useSharedPage(
  { ...REAL_WEBGL, settings: { quality: 'high' } },
  recordPrograms,
);

/** Starts a game at High, and forgets what the previous game drew. */
async function startGame(rows: string[]) {
  const page = await startSharedGame(rows);
  await page.evaluate(`drawnNames.clear(); dispatchEvent(new Event('resize'))`);
  return page;
}

/** Draws one frame, and returns its image. `capture` is the source of RECORD_PROGRAMS's options. */
async function captureFrame(page: Page, capture = '{}') {
  const dataUrl = await page.evaluate<string>(`{
    window.capture = ${capture};
    dispatchEvent(new Event('resize'));
    window.capture = undefined;
    gl.canvas.toDataURL();
  }`);
  return sharp(Buffer.from(dataUrl.split(',')[1], 'base64')).removeAlpha();
}

const captureBrightness = async (page: Page, capture?: string) =>
  (await captureFrame(page, capture)).greyscale().raw().toBuffer();

async function expectEveryProgramToDraw(page: Page, names = HIGH_NAMES) {
  await page.waitForFunction(
    `${JSON.stringify(names)}.every((name) => drawnNames.has(name)) || ${LIST_LINK_ERRORS}.length > 0`,
    undefined,
    { polling: 250, timeout: 120_000 },
  );
  expect(await page.evaluate(LIST_LINK_ERRORS)).toEqual([]);
  // The first frames are drawn at Low. A duplicate would be a program that was compiled twice.
  const linkedNames = await page.evaluate<string[]>('[...programNames.values()]');
  expect(linkedNames.filter((name) => !LIT_NAMES.includes(name)).sort()).toEqual(names.toSorted());
  const { channels } = await (await captureFrame(page)).stats();
  expect(channels[0].stdev).toBeGreaterThan(MIN_CONTRAST);
  expect(await page.evaluate('gl.getError()')).toBe(0);
  expect(await page.locator('#overhead').count()).toBe(0);
}

test.for([
  { name: 'a maze', file: 'dungeon.dat' },
  { name: 'a key dungeon', file: 'gatehouse.txt' },
])('at High, every shader program links and draws $name', async ({ file }) => {
  await expectEveryProgramToDraw(
    await startGame([readFileSync(join(ROOT, 'dungeons', file), 'utf8')]),
  );
});

test('at High, every shader program links and draws a fight in the castle', async () => {
  const page = await startGame(createCastleSave(9, ['ready-made']));
  await pressKeys(page, 'ArrowUp');
  await page.waitForSelector('[data-command="answer:attack"]');
  await expectEveryProgramToDraw(page);
  const log = await page.textContent('#log');
  await page.evaluate('drawnNames.clear()');
  await page.click('[data-command="answer:attack"]');
  await expect.poll(() => page.textContent('#log')).not.toBe(log);
  await expectEveryProgramToDraw(page);
});

/** Returns the fraction of pixels that are clearly brighter in `image` than in `reference`. */
const getBrighterFraction = (image: Buffer, reference: Buffer) =>
  image.filter((value, index) => value > reference[index] + 10).length / image.length;

test('at High, a monster in an adventure casts a shadow, and moving lights light the room', async () => {
  const text = createAdventureText(createRoomRows(3, 8), [
    createEntity('start', 2, 1),
    createMonster('ogre', 2, 2),
  ]);
  const page = await startGame([text]);
  await expectEveryProgramToDraw(page, [...HIGH_NAMES, 'overlay']);
  await page.waitForFunction('performance.now() - lastDrawMs > 1500', null, { polling: 100 });

  const image = await captureBrightness(page);
  const unshadowed = await captureBrightness(page, '{ skippedNames: /model_depth/ }');
  expect(getBrighterFraction(unshadowed, image)).toBeGreaterThan(0.01);
  expect(getBrighterFraction(image, unshadowed)).toBe(0);
  const unlit = await captureBrightness(
    page,
    '{ skippedNames: /model_depth/, hasNoMovingLights: true }',
  );
  expect(getBrighterFraction(unshadowed, unlit)).toBeGreaterThan(0.01);
});

test('at High, terrain draws, and water reflects a waterfall', async () => {
  const text = createAdventureText(
    ['#####', '#===#', ...Array(4).fill('#~~~#'), '#####'],
    [createEntity('start', 2, 1), createEntity('scenery', 2, 4, { piece: 'waterfall' })],
  );
  const page = await startGame([text]);
  const names = ['water HIGH_QUALITY', 'lava HIGH_QUALITY', 'beam', 'spray'];
  await page.waitForFunction(
    `${JSON.stringify(names)}.every((name) => drawnNames.has(name))`,
    null,
    { polling: 250, timeout: 120_000 },
  );
  expect(await page.evaluate(LIST_LINK_ERRORS)).toEqual([]);
  expect(await page.evaluate('gl.getError()')).toBe(0);
  await page.waitForFunction('performance.now() - lastDrawMs > 1500', null, { polling: 100 });

  // The waterfall itself is above this part of the image.
  const getLowerThird = (image: Buffer) => image.subarray(Math.floor((2 * image.length) / 3));
  const image = await captureBrightness(page);
  const withoutWaterfall = await captureBrightness(page, '{ skippedNames: /beam|spray/ }');
  expect(
    getBrighterFraction(getLowerThird(image), getLowerThird(withoutWaterfall)),
  ).toBeGreaterThan(0.01);
});

test('at Medium, every shader program links and draws, and only its own textures load', async () => {
  const page = await openMap(
    undefined,
    { ...REAL_WEBGL, settings: { quality: 'medium' } },
    recordPrograms,
  );
  await expectEveryProgramToDraw(page, MEDIUM_NAMES);
  const urls = await page.evaluate(
    `performance.getEntriesByType('resource').map(({ name }) => name).join()`,
  );
  expect(urls).toContain('wall-dungeon-normal-medium');
  expect(urls).not.toMatch(/high-pipeline|wall-dungeon-[\w-]{8}\.webp/);
});
