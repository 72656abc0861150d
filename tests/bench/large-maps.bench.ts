import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { MAX_SIDE, Terrain } from '../../src/core/grid/grid.ts';
import { getStartLevel, type WorldDefinition } from '../../src/core/world/world-definition.ts';
import { MAX_ENTITY_COUNT } from '../../src/formats/adventure/limits.ts';
import { writeKeyDungeon, writeMaze } from '../../src/formats/writers/write-map.ts';
import { generateMap } from '../../src/generators/generate-map.ts';
import { launchBrowser } from '../support/browser.ts';
import { startCli } from '../support/cli.ts';
import { createTempFile } from '../support/files.ts';
import { createLargeAdventure, createLongRunSave } from './large-adventure.ts';
import type { BenchmarkMetric } from './metric.ts';
import { TRACK_TRANSACTIONS, waitForTransactions } from './transactions.ts';

const MAX_TASK_MS = 250;
const TIMEOUT_MS = 120_000;
/** Long enough for the frames that follow a start. */
const SETTLE_MS = 2000;
/** With MAX_ENTITY_COUNT entities, the file is just under the limit on its size. */
const ADVENTURE_SIDE = 2701;
const LONG_RUN_MOVE_COUNT = 20_000;
const UNDO_COUNT = 20;

/** Chromium reports every main-thread task of over 50 ms. */
const OBSERVE_TASKS = `
  window.longestTaskMs = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longestTaskMs = Math.max(longestTaskMs, duration);
  }).observe({ type: 'longtask', buffered: true });
`;

/** `perform` ends when the game is on the screen. */
async function measureTasks(page: Page, name: string, perform: () => Promise<unknown>) {
  await page.evaluate('longestTaskMs = 0');
  const startMs = performance.now();
  await perform();
  const seconds = (performance.now() - startMs) / 1000;
  await page.waitForTimeout(SETTLE_MS);
  await waitForTransactions(page);
  const value: number = await page.evaluate('longestTaskMs');
  const detail = `playable after ${seconds.toFixed(1)} s`;
  return { name: `longest task, ${name}`, value, unit: 'ms', limit: MAX_TASK_MS, detail };
}

async function waitForProgress(page: Page) {
  await page.waitForSelector('.notice.progress');
  await page.waitForSelector('.notice.progress', { state: 'detached' });
}

/** Fills a square in the middle, which splits its corridor. */
function addWall(world: WorldDefinition) {
  const { grid } = getStartLevel(world);
  grid.cells[grid.cells.indexOf(Terrain.Floor, grid.cells.length / 2)] = Terrain.Wall;
}

type Actions = Record<string, (page: Page) => Promise<unknown>>;

/** Launches the CLI on `file`, then measures each of `actions` in turn, in the same page. */
async function measureActions(browser: Browser, label: string, file: string, actions: Actions) {
  const server = await startCli([file]);
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  page.setDefaultTimeout(TIMEOUT_MS);
  await page.addInitScript(OBSERVE_TASKS + TRACK_TRANSACTIONS);
  async function launchGame() {
    await page.goto(server.url);
    await page.waitForSelector('#compass');
  }
  const metrics: BenchmarkMetric[] = [];
  try {
    for (const [name, perform] of Object.entries({ launching: launchGame, ...actions }))
      metrics.push(await measureTasks(page, `${name} ${label}`, () => perform(page)));
  } finally {
    await Promise.all([page.close(), server.stop()]);
  }
  return metrics;
}

async function moveAndReload(page: Page) {
  for (const key of 'wawdsd') await page.keyboard.press(key);
  await page.reload();
  await page.waitForSelector('#compass');
}

async function editFile(page: Page, file: string, content: string | Uint8Array) {
  writeFileSync(file, content);
  await page.waitForSelector('text=The file has changed');
}

async function openFile(page: Page, file: string) {
  await page.keyboard.press('Escape');
  await page.setInputFiles('#menu input[type=file]', file);
  await waitForProgress(page);
}

function measureKind(browser: Browser, kind: WorldDefinition['kind']) {
  const world = generateMap({ kind, width: MAX_SIDE, height: MAX_SIDE, seed: Date.now() % 1e6 });
  const write = kind === 'maze' ? writeMaze : writeKeyDungeon;
  const file = createTempFile(write(world));
  addWall(world);
  const editedContent = write(world);
  const name = kind === 'maze' ? 'maze' : 'key dungeon';
  return measureActions(browser, `a ${MAX_SIDE}×${MAX_SIDE} ${name}`, file, {
    reloading: moveAndReload,
    'live-reloading': (page) => editFile(page, file, editedContent),
    resetting: (page) => page.keyboard.press('r'),
    opening: (page) => openFile(page, file),
    async generating(page) {
      await page.keyboard.press('Escape');
      await page.click('[data-command=create]');
      await page.getByLabel('Width').fill(`${MAX_SIDE}`);
      await page.getByLabel('Height').fill(`${MAX_SIDE}`);
      await page.click(`#create >> text=${name}`);
      await page.getByLabel('Seed').press('Enter');
      await waitForProgress(page);
    },
  });
}

function measureAdventure(browser: Browser) {
  const source = createLargeAdventure(ADVENTURE_SIDE, MAX_ENTITY_COUNT);
  const file = createTempFile(source);
  const saveFile = createTempFile(createLongRunSave(source, LONG_RUN_MOVE_COUNT));
  return measureActions(browser, 'the largest adventure', file, {
    'live-reloading': (page) => editFile(page, file, source.replace('Note 4', 'Edited')),
    'importing a long run of': (page) => openFile(page, saveFile),
    'reloading a long run of': moveAndReload,
    async 'undoing in a long run of'(page) {
      const turnCount = Number((await page.textContent('#turn-count')).replace(/\D/g, ''));
      assert(turnCount > LONG_RUN_MOVE_COUNT / 4, `The reload restored only ${turnCount} turns.`);
      for (let count = 0; count < UNDO_COUNT; count++) await page.keyboard.press('u');
    },
  });
}

export default async function measureLargeMaps(): Promise<BenchmarkMetric[]> {
  const browser = await launchBrowser();
  try {
    // A browser's first WebGL context starts its GPU process, whatever the map.
    const page = await browser.newPage();
    await page.evaluate(`document.createElement('canvas').getContext('webgl2').finish()`);
    return [
      ...(await measureKind(browser, 'maze')),
      ...(await measureKind(browser, 'keys')),
      ...(await measureAdventure(browser)),
    ];
  } finally {
    await browser.close();
  }
}
