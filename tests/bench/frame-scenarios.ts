import type { Browser } from 'playwright-core';
import { createDriver } from '../../src/core/engine/driver.ts';
import { createCastleRules } from '../../src/games/castle/rules/castle-rules.ts';
import { startCli } from '../support/cli.ts';
import { createTempFile } from '../support/files.ts';
import type { openInterleavedFloor } from './interleaved-floor.ts';
import { openProbedPage } from './probe.ts';
import { createIdleRoute, createWallFollowerRoute } from './routes.ts';

export function createWalkScenario(
  name: string,
  limit: number,
  rows: string[],
  createRoute = createWallFollowerRoute,
) {
  const text = rows.join('\n');
  return {
    name,
    limit,
    args: [createTempFile(text), '--seed', '1'],
    keys: createRoute(text),
    preparePage: async (_page) => {},
  };
}

/** A fight with the largest monster, in the first castle that has it next to the entrance. */
export function createDragonScenario(name: string, ...flags: string[]) {
  const hasDragon = (seed: number) => {
    const driver = createDriver(createCastleRules({ seed }));
    for (const action of ['ready-made', 'forward']) driver.applyAction(action);
    return driver.getPrompt().topic === 'fight' && driver.getView().roomContent === 'dragon';
  };
  const seed = Array.from({ length: 2000 }, (_, i) => i).find(hasDragon);
  async function preparePage(page) {
    for (const key of ['Enter', 'ArrowUp']) await page.keyboard.press(key);
    await page.waitForSelector('#panel[data-topic=fight]');
    // An idle view renders at 20 frames a second. With the clock at 10× speed, every frame renders.
    await page.evaluate('performance.now = () => 10 * probe.clock(); 0');
  }
  return {
    name,
    limit: 1.5,
    args: ['castle', ...flags, '--seed', `${seed}`],
    keys: createIdleRoute(),
    preparePage,
  };
}

/** The player backs down a long hall, and four monsters follow at two to four squares. */
export function createPursuitScenario(name: string) {
  const keys = createIdleRoute().map(() => 'ArrowDown');
  const startY = keys.length + 1;
  const rows = ['#######', ...Array(startY + 6).fill('#.....#'), '#######'];
  const monsters = [
    ['orc', 3, 2],
    ['troll', 2, 3],
    ['chimera', 4, 3],
    ['minotaur', 5, 4],
  ] as const;
  const entities = [
    { kind: 'start', at: [3, startY] },
    { kind: 'exit', at: [1, 1] },
    ...monsters.map(([species, x, distance]) => ({
      kind: 'monster',
      at: [x, startY + distance],
      species,
      awake: true,
    })),
  ];
  const floors = [{ name: 'Hall', map: rows.join('\n'), entities }];
  const text = JSON.stringify({ torchstep: 'adventure', version: 1, title: 'Pursuit', floors });
  return {
    name,
    limit: 1.5,
    args: [createTempFile(text, 'pursuit.yaml')],
    keys,
    preparePage: async (_page) => {},
  };
}

/** Plays a scenario at `quality`, and returns its mean frame time and that of `floorPage`. */
export async function measureScenario(
  browser: Browser,
  floorPage: Awaited<ReturnType<typeof openInterleavedFloor>>,
  { args, keys, preparePage }: ReturnType<typeof createWalkScenario>,
  quality: string,
) {
  const server = await startCli(args);
  const presetQuality = `localStorage['torchstep:settings:1:quality'] = '"${quality}"';`;
  const probed = await openProbedPage(browser, server.url, presetQuality);
  await probed.waitForNetworkIdle();
  await preparePage(probed.page);
  const result = await floorPage.measureInterleaved(probed, keys);
  await probed.page.close();
  await server.stop();
  return result;
}
