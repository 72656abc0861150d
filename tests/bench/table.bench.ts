import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeAdventure } from '../../src/formats/adventure/write-adventure.ts';
import { toChangedChunks } from '../../src/table/codec/stored-table.ts';
import { PlayersMap } from '../../src/table/rules/players-map.ts';
import { Table } from '../../src/table/rules/table.ts';
import { openPlayersWindow, startTableFromMenu } from '../browser/support/table.ts';
import { parsePicture } from '../games/adventure/rules/picture.ts';
import { launchBrowser } from '../support/browser.ts';
import { startCli } from '../support/cli.ts';
import { createTempDirectory } from '../support/files.ts';
import { type BenchmarkMetric, createRatioMetric, getMedian } from './metric.ts';

const ROOM_PITCH = 8;
const KEYS = Array(5).fill(['ArrowUp', 'ArrowLeft', 'ArrowRight', 'ArrowDown']).flat();
const KEY_INTERVAL_MS = 1000;
const IDLE_MS = 100;

/** The clock that both windows share. */
const NOW = 'performance.timeOrigin + performance.now()';
const KEY_PROBE_SCRIPT = `window.keyTimes = []; addEventListener('keydown', () => keyTimes.push(${NOW}), true); 0`;
/** Records when each animation frame starts, and when a matrix uniform changes. */
const FRAME_PROBE_SCRIPT = `
  Object.assign(window, { frameTimes: [], changeTimes: [] });
  const lastValues = new Map();
  let lastFrameId;
  const { requestAnimationFrame: requestFrame } = window;
  window.requestAnimationFrame = (callback) => requestFrame((frameId) => {
    if (frameId !== lastFrameId) frameTimes.push(${NOW});
    lastFrameId = frameId;
    callback(frameId);
  });
  const { uniformMatrix4fv } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.uniformMatrix4fv = function (location, transpose, values) {
    if (lastValues.has(location) && lastValues.get(location) !== String(values)) changeTimes.push(${NOW});
    lastValues.set(location, String(values));
    uniformMatrix4fv.call(this, location, transpose, values);
  };
  0
`;

/** A grid of rooms joined by open doorways. Each has a hidden trap, and all look the same. */
function createAdventure(side: number) {
  const getSymbol = (x: number, y: number) => {
    const [column, row] = [x % ROOM_PITCH, y % ROOM_PITCH];
    if (y === side - 4 && x === 4) return '^';
    if (y === 1 && x === side - 1) return 'X';
    if (column === 0 || row === 0) return column === 4 || row === 4 ? '.' : '#';
    return column === 2 && row === 2 ? '!' : '.';
  };
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => getSymbol(x, y)).join(''),
  );
  return parsePicture(rows.join('\n'));
}

/** Times 40 steps into unexplored rooms, with their messages and their chunks to save. */
function timeSteps(table: Table) {
  const playersMap = new PlayersMap();
  const startMs = performance.now();
  for (let step = 0; step < 40; step++) {
    const result = table.applyCommand({ type: 'act', action: 'north' });
    playersMap.applyUpdate(structuredClone(result.update));
    structuredClone(toChangedChunks(table.state, result));
  }
  const elapsedMs = performance.now() - startMs;
  while (table.canUndo) table.applyCommand({ type: 'undo' });
  return elapsedMs;
}

/** Returns the players' frames from each key press in the game master's window to a changed one. */
async function countFramesToMove(source: string) {
  const path = join(createTempDirectory(), 'table.yaml');
  writeFileSync(path, source);
  const [server, browser] = await Promise.all([startCli([path]), launchBrowser()]);
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  await context.addInitScript(
    `try { localStorage['torchstep:settings:1:quality'] = '"low"' } catch {}`,
  );
  const gm = await context.newPage();
  await gm.goto(server.url);
  await gm.waitForSelector('#compass');
  await startTableFromMenu(gm);
  const players = await openPlayersWindow(gm);
  await players.waitForLoadState('networkidle');
  await gm.evaluate(KEY_PROBE_SCRIPT);
  await players.evaluate(FRAME_PROBE_SCRIPT);
  // The first two presses only record the initial matrices.
  for (const key of ['ArrowLeft', 'ArrowRight', ...KEYS]) {
    await gm.keyboard.press(key);
    await gm.waitForTimeout(KEY_INTERVAL_MS);
  }
  const keyTimes: number[] = await gm.evaluate(`keyTimes.slice(-${KEYS.length})`);
  const [frameTimes, changeTimes]: number[][] = await players.evaluate('[frameTimes, changeTimes]');
  await Promise.all([browser.close(), server.stop()]);
  return keyTimes.map((keyTime) => {
    if (changeTimes.some((time) => time <= keyTime && time > keyTime - IDLE_MS))
      throw new Error(
        'A matrix changed just before a key press, so a change does not mark a move.',
      );
    const changeTime = changeTimes.find((time) => time > keyTime);
    if (!changeTime) throw new Error('A key press did not move the camera in the players’ window.');
    return frameTimes.filter((time) => time > keyTime && time <= changeTime).length;
  });
}

export default async function measureTable(): Promise<BenchmarkMetric[]> {
  const [small, large] = [createAdventure(64), createAdventure(512)];
  const tables = [new Table(small), new Table(large)];
  const rounds = Array.from({ length: 9 }, () => tables.map(timeSteps));
  const [smallMs, largeMs] = [0, 1].map((index) => getMedian(rounds.map((round) => round[index])));
  const frameCounts = await countFramesToMove(writeAdventure(large));
  return [
    {
      name: 'game master’s key press to the players’ first changed frame, 512×512, worst of 20',
      value: Math.max(...frameCounts),
      unit: 'frames',
      limit: 3,
      detail: `median ${getMedian(frameCounts)}`,
    },
    createRatioMetric('40 steps at a table, 512×512', largeMs, smallMs, '× 64×64', 1.5),
  ];
}
