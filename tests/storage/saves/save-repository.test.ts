import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { decodeSave } from '../../../src/core/serialization/save-file.ts';
import { applyMapEdit } from '../../../src/games/crawl/create-run.ts';
import { GAMES, getGameDefinition } from '../../../src/games/registry.ts';
import { generateCityRows } from '../../bench/mazes.ts';
import { createCrawlBot } from '../../bots/crawl-bot.ts';
import {
  CODECS,
  createCrawlSetup,
  createRunDriver,
  createSetupDriver,
  toSaveJson,
} from '../../core/serialization/run-fixture.ts';
import earlyRuns from '../../core/serialization/samples/v1-early-runs.json';
import {
  createKeyDungeon,
  loadBundledDungeon,
  parseAsciiMap,
} from '../../games/crawl/crawl-fixture.ts';

// These modules need a DOM, and saving does not use them.
vi.mock('../../../src/games/castle/controller.tsx', () => ({
  createCastleController: vi.fn(),
  startCastleGame: vi.fn(),
}));
vi.mock('../../../src/games/crawl/controller.tsx', () => ({ createCrawlController: vi.fn() }));

const D0 = loadBundledDungeon('d0.txt');
const OPEN_MAZE = parseAsciiMap(generateCityRows(20).join('\n'));

beforeEach(() => {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => Object.assign(storage, { [key]: value }),
    removeItem: (key) => delete storage[key],
  });
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('indexedDB', new IDBFactory());
});
afterEach(() => vi.restoreAllMocks());

/** Simulates a page with its own module instances, which shares only storage with the others. */
async function openPage() {
  vi.resetModules();
  const { SaveRepository } = await import('../../../src/storage/saves/save-repository.ts');
  const repository = new SaveRepository(getGameDefinition);
  const page = {
    repository,
    loadRun: (saveId) => repository.loadRun(saveId, (save) => decodeSave(GAMES, save)),
    ...(await import('../../../src/storage/saves/save-writer.ts')),
    ...(await import('../../../src/storage/saves/list-saves.ts')),
    ...(await import('../../../src/storage/saves/save-database.ts')),
    ...(await import('../../../src/storage/saves/best-results.ts')),
    playActions(driver, ...actions) {
      const writer = page.repository.getWriter(driver.run);
      for (const action of actions) {
        driver.applyAction(action);
        writer.recordRun(driver.run);
      }
      return writer;
    },
    editMap(run, world) {
      const edited = applyMapEdit(run, world);
      page.repository.linkEditedRun(run, edited);
      page.repository.getWriter(edited.run).recordRun(edited.run);
      return edited.run;
    },
    countRecords: async (store) => (await page.openSaveDatabase()).count(store),
  };
  return page;
}
const waitUntilCommitted = () =>
  expect.poll(() => Object.keys(localStorage), { interval: 5 }).toEqual([]);
const mockPutFailure = (name) =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', name);
  });

test('the write-ahead log keeps the stored field names', async () => {
  const page = await openPage();
  page.playActions(createSetupDriver(createCrawlSetup(OPEN_MAZE)), 'north');
  const [key] = Object.keys(localStorage);
  const entry = JSON.parse(localStorage.getItem(key));
  expect(key).toBe(`torchstep/journal 1/${entry.head.stamp.writer}`);
  expect(Object.keys(entry).join(' ')).toBe('head map pieces');
  expect(Object.keys(entry.head).join(' ')).toBe(
    'version run stamp mapId title summary isStuck hasProgress savedAt isFinished isStarted',
  );
  expect(Object.keys(entry.head.stamp).join(' ')).toBe('writer count');
  await waitUntilCommitted();
  expect(await (await page.openSaveDatabase()).getAll('heads')).toEqual([entry.head]);
});

test('a change of environment updates the save of the run', async () => {
  const page = await openPage();
  const driver = createSetupDriver(createCrawlSetup(OPEN_MAZE));
  const writer = page.playActions(driver, 'north');
  await waitUntilCommitted();
  writer.recordRun({ ...driver.run, setup: { ...driver.run.setup, environment: 'forge' } });
  await waitUntilCommitted();
  const { setup, stats } = await page.loadRun(writer.saveId.value);
  expect([setup.environment, stats.moveCount]).toEqual(['forge', 1]);
  expect(await page.countRecords('heads')).toBe(1);
});

test('each played run has a save, and saves share one map record', async () => {
  const page = await openPage();
  const drivers = [1, 2, 3].map((seed) => createSetupDriver(createCrawlSetup(D0, seed)));
  page.playActions(drivers[0]);
  const ids = [];
  for (const driver of drivers.slice(1)) ids.push(page.playActions(driver, 'north').saveId.value);
  await waitUntilCommitted();

  const nextPage = await openPage();
  expect((await nextPage.listSaves()).map(({ id }) => id).sort()).toEqual(ids.toSorted());
  expect(await nextPage.countRecords('maps')).toBe(1);
  await nextPage.deleteSave(ids[0]);
  expect(await nextPage.loadRun(ids[1])).toEqual(drivers[2].run);
  await nextPage.deleteSave(ids[1]);
  expect([await nextPage.countRecords('maps'), await nextPage.countRecords('pieces')]).toEqual([
    0, 0,
  ]);
});

test('a move writes only the chunks that it changed', async () => {
  const page = await openPage();
  const driver = createSetupDriver(
    createCrawlSetup(parseAsciiMap(generateCityRows(200).join('\n'))),
  );
  page.playActions(driver, ...Array(60).fill(['north', 'west']).flat());
  await waitUntilCommitted();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  page.playActions(driver, 'turn-left');
  await waitUntilCommitted();
  expect(put.mock.calls.map(([value]) => value[0] ?? 'head')).toEqual(['score', 'pose', 'head']);
});

test('uncommitted moves are replayed from the log by the next page', async () => {
  const page = await openPage();
  const driver = createSetupDriver(createCrawlSetup(OPEN_MAZE));
  const { saveId } = page.playActions(driver, 'north');
  await waitUntilCommitted();
  const pendingGet = vi.spyOn(IDBObjectStore.prototype, 'get').mockReturnValue(new IDBRequest());
  page.playActions(driver, 'north', 'west', 'west');
  await expect.poll(() => pendingGet).toHaveBeenCalled();
  pendingGet.mockRestore();
  expect(await (await openPage()).loadRun(saveId.value)).toEqual(driver.run);
});

test('two pages that continue one save end with one save each', async () => {
  const first = await openPage();
  const { saveId } = first.playActions(createSetupDriver(createCrawlSetup(OPEN_MAZE)), 'north');
  await waitUntilCommitted();
  const pages = [await openPage(), await openPage()];
  const drivers = [];
  for (const page of pages) drivers.push(createRunDriver(await page.loadRun(saveId.value)));
  const writers = [
    pages[0].playActions(drivers[0], 'north', 'north'),
    pages[1].playActions(drivers[1], 'west', 'west', 'west'),
  ];
  await waitUntilCommitted();
  expect(await first.listSaves()).toHaveLength(2);
  for (const [i, writer] of writers.entries()) {
    expect(await first.loadRun(writer.saveId.value)).toEqual(drivers[i].run);
  }
});

test('a run is saved again in full after another page deletes its save', async () => {
  const page = await openPage();
  const driver = createSetupDriver(createCrawlSetup(OPEN_MAZE));
  const { saveId } = page.playActions(driver, 'north');
  await waitUntilCommitted();
  await (await openPage()).deleteSave(saveId.value);
  page.playActions(driver, 'turn-left');
  await waitUntilCommitted();
  expect(await page.loadRun(saveId.value)).toEqual(driver.run);
});

test('a quota error is reported, and the commit is retried', async () => {
  const page = await openPage();
  const driver = createSetupDriver(createCrawlSetup(OPEN_MAZE));
  const setTimeoutSpy = vi.spyOn(globalThis, 'setTimeout');
  const put = mockPutFailure('QuotaExceededError');
  const { saveId } = page.playActions(driver, 'north');
  await expect.poll(() => page.storageError.value).toBe('full');
  page.playActions(driver, 'west', 'west');
  put.mockRestore();
  const [retryCommit] = setTimeoutSpy.mock.calls.find(([, delayMs]) => delayMs === 3000);
  retryCommit();
  await expect.poll(() => page.storageError.value).toBeUndefined();
  expect(await page.loadRun(saveId.value)).toEqual(driver.run);
});

test('newer and damaged saves are listed, rejected on load and left unmodified', async () => {
  const page = await openPage();
  const { saveId } = page.playActions(createSetupDriver(createCrawlSetup(D0)), 'north');
  await waitUntilCommitted();
  const db = await page.openSaveDatabase();
  await db.put('pieces', ['pose', '{"x":'], [saveId.value, 'pose']);
  await db.put('heads', { version: 2, title: 'Newer save', savedAt: 1 }, 'newer');
  await db.put('heads', 'corrupt', 'corrupt');
  const initialRecords = [await db.getAll('heads'), await db.getAll('pieces')];

  const summaries = (await page.listSaves()).map(({ summary }) => summary);
  expect(summaries.slice(1)).toEqual(['From a newer version', 'Damaged']);
  await expect(page.loadRun('newer')).rejects.toHaveProperty('reason', 'newer');
  await expect(page.loadRun('corrupt')).rejects.toHaveProperty('reason', 'damaged');
  await expect(page.loadRun(saveId.value)).rejects.toHaveProperty('reason', 'damaged');
  expect((await page.repository.exportSave(saveId.value)).progress.pose).toBe('{"x":');
  expect([await db.getAll('heads'), await db.getAll('pieces')]).toEqual(initialRecords);
});

test('a leaderboard keeps the best value of each metric, from ranked runs only', async () => {
  const page = await openPage();
  const updateBestResults = (run) =>
    page.updateBestResults(getGameDefinition(run.setup).getResult(run));
  const driver = createSetupDriver(createCrawlSetup(D0));
  expect(await updateBestResults(driver.run)).toEqual([]);
  createCrawlBot(D0)(driver);
  const finishRun = (stats) =>
    updateBestResults({ ...driver.run, stats: { ...driver.run.stats, ...stats } });
  await finishRun({ stepCount: 50, elapsedMs: 9000 });
  await finishRun({ stepCount: 1, elapsedMs: 1, isRanked: false });
  expect(await finishRun({ stepCount: 60, elapsedMs: 8000 })).toEqual([
    { metric: 'steps', best: 50, latest: 60 },
    { metric: 'milliseconds', best: 8000, latest: 8000 },
  ]);
  expect(
    await updateBestResults(createSetupDriver(createCrawlSetup(D0, 9, 'Renamed')).run),
  ).toHaveLength(2);
  expect(await updateBestResults(createSetupDriver(createCrawlSetup(OPEN_MAZE)).run)).toEqual([]);
});

test('only the newest runs without a move are kept, and none is listed', async () => {
  const page = await openPage();
  const { saveId } = page.playActions(createSetupDriver(createCrawlSetup(D0)), 'north');
  for (let seed = 0; seed < 12; seed++) {
    const { run } = createSetupDriver(createCrawlSetup(OPEN_MAZE, seed));
    page.repository.getWriter(run).recordRun(run);
  }
  await waitUntilCommitted();
  await page.pruneUnstartedRuns();
  expect(await page.countRecords('heads')).toBe(11);
  expect((await page.listSaves()).map((entry) => entry.id)).toEqual([saveId.value]);
});

test('Continue skips a stuck run, and prefers an older run with progress to a single turn', async () => {
  const page = await openPage();
  const now = vi.spyOn(Date, 'now');
  const playAtTime = async (timeMs, setup, ...actions) => {
    now.mockReturnValue(timeMs);
    const { saveId } = page.playActions(createSetupDriver(setup), ...actions);
    await waitUntilCommitted();
    return saveId.value;
  };
  const findContinuableId = async () => page.findRunToContinue(await page.listSaves())?.id;
  const fork = createCrawlSetup(createKeyDungeon('-D-@-D-', 1, 1), 1);

  await playAtTime(4, fork, 'west', 'east', 'east', 'east');
  expect(await findContinuableId()).toBeUndefined();
  const turnId = await playAtTime(3, createCrawlSetup(OPEN_MAZE), 'turn-left');
  expect(await findContinuableId()).toBe(turnId);
  const walkId = await playAtTime(
    2,
    createCrawlSetup(OPEN_MAZE),
    ...Array(5).fill(['north', 'south']).flat(),
  );
  expect(await findContinuableId()).toBe(walkId);
});

test('persistent storage is requested once a run has progress to lose', async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  const page = await openPage();
  const driver = createSetupDriver(createCrawlSetup(parseAsciiMap('*****\n*$$ *\n*****')));
  page.playActions(driver, 'turn-left');
  await waitUntilCommitted();
  expect(persist).not.toHaveBeenCalled();
  page.playActions(driver, 'west', 'west');
  await waitUntilCommitted();
  expect(persist).toHaveBeenCalledOnce();
});

test('a run on an edited map replaces its save, unless it has lost treasure', async () => {
  const page = await openPage();
  const driver = createSetupDriver(createCrawlSetup(parseAsciiMap('*****\n*$$ *\n*****')));
  page.playActions(driver, 'west');
  let { run } = driver;
  const listSummariesAfterEdit = async (row) => {
    run = page.editMap(run, parseAsciiMap(`*****\n${row}\n*****`));
    await waitUntilCommitted();
    return (await page.listSaves()).map(({ summary }) => summary).sort();
  };
  expect(await listSummariesAfterEdit('*$$$*')).toEqual(['1 treasure, 1 step']);
  expect(await listSummariesAfterEdit('*$  *')).toEqual([
    '0 treasures, 1 step',
    '1 treasure, 1 step',
  ]);
});

test('a map edit in a stale tab neither deletes nor outranks the save that another tab continued', async () => {
  const now = vi.spyOn(Date, 'now').mockReturnValue(1000);
  const stalePage = await openPage();
  const driver = createSetupDriver(createCrawlSetup(parseAsciiMap('******\n*$$$ *\n******')));
  const { saveId } = stalePage.playActions(driver, 'west');
  await waitUntilCommitted();
  const savedId = saveId.value;
  now.mockReturnValue(2000);
  const activePage = await openPage();
  activePage.playActions(createRunDriver(await activePage.loadRun(savedId)), 'west');
  await waitUntilCommitted();

  now.mockReturnValue(3000);
  stalePage.editMap(driver.run, parseAsciiMap('******\n* $$ *\n******'));
  await waitUntilCommitted();
  const candidate = activePage.findRunToContinue(await activePage.listSaves());
  expect(candidate).toMatchObject({ id: savedId, summary: '2 treasures, 2 steps' });
});

test('a new run whose commit fails is restored from the write-ahead log', async () => {
  const page = await openPage();
  mockPutFailure('QuotaExceededError');
  const driver = createSetupDriver(createCrawlSetup(OPEN_MAZE));
  const { saveId } = page.playActions(driver, 'north');
  await expect.poll(() => page.storageError.value).toBe('full');
  expect(await (await openPage()).loadRun(saveId.value)).toEqual(driver.run);
  page.repository.getWriter(driver.run).discardSave();
});

test('the runs that release 0.1.0 left in localStorage are migrated, once', async () => {
  localStorage.setItem('torchstep/early/0.5', earlyRuns.entry);
  const { migrateEarlyRuns } = await import('../../../src/storage/saves/migrations.ts');
  const listMigratedSaves = async () => {
    const saves = [];
    await migrateEarlyRuns(GAMES, (run) => saves.push(toSaveJson(run)));
    return saves;
  };
  const readSaves = (saves) => Promise.all(saves.map((save) => decodeSave(CODECS, save)));
  expect(await readSaves(await listMigratedSaves())).toEqual(await readSaves(earlyRuns.saves));
  expect(await listMigratedSaves()).toEqual([]);
});

test('an early run stays in localStorage until its codec has loaded', async () => {
  localStorage.setItem('torchstep/early/0.5', earlyRuns.entry);
  const { migrateEarlyRuns } = await import('../../../src/storage/saves/migrations.ts');
  const decodeSetup = vi.fn(() => new Promise(() => {}));
  migrateEarlyRuns(
    GAMES.map((game) => ({ ...game, decodeSetup })),
    vi.fn(),
  );
  await expect.poll(() => decodeSetup).toHaveBeenCalled();
  expect(localStorage.getItem('torchstep/early/0.5')).toBe(earlyRuns.entry);
});
