import { describe, expect, test, vi } from 'vitest';
import solutions from '../../../../dungeons/campaign/solutions.json';
import {
  CHAPTERS,
  getChapterTitle,
  loadChapterSource,
} from '../../../../src/games/adventure/campaign/chapters.ts';
import {
  decodeProgressFile,
  encodeProgressFile,
} from '../../../../src/games/adventure/campaign/stored-progress.ts';
import { createAdventureRun } from '../../../../src/games/adventure/create-run.ts';
import { RunDriver } from '../../../../src/games/adventure/run-driver.ts';
import { getRunCount } from '../../../support/sweep.ts';
// Version 2 wrote this sample. Never regenerate it: players have such files.
import sample from './samples/v2-progress.json';

const [FIRST, SECOND] = CHAPTERS;

/** Imports new instances of the campaign's modules, as a page load does, over `entries`. */
async function loadPage(entries = {}, setItem = (key, value) => (entries[key] = value)) {
  vi.resetModules();
  vi.stubGlobal('addEventListener', () => {});
  const methods = { getItem: (key) => entries[key] ?? null, setItem };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(entries, methods));
  return {
    ...(await import('../../../../src/games/adventure/campaign/progress-store.ts')),
    ...(await import('../../../../src/games/adventure/campaign/progress-totals.ts')),
    ...(await import('../../../../src/games/adventure/campaign/run-summary.ts')),
    ...(await import('../../../../src/games/adventure/campaign/campaign-position.ts')),
  };
}

async function winChapter(chapter, solutionName, { sourceSuffix = '', firstMoves = [] } = {}) {
  const source = (await loadChapterSource(chapter)) + sourceSuffix;
  const { run } = createAdventureRun(source, { title: getChapterTitle(chapter), seed: 0 });
  const driver = new RunDriver(run);
  for (const move of [...firstMoves, ...solutions[chapter.id][solutionName].split(' ')])
    driver.applyAction(move);
  return driver.run.value;
}

describe('marks', () => {
  // chapters.test.ts checks the par and the treasure of every chapter's recorded runs.
  const chapters = CHAPTERS.slice(0, getRunCount(2, CHAPTERS.length));

  test.each(chapters)('the two recorded runs of $id earn all three', async (chapter) => {
    const page = await loadPage();
    for (const name of ['win', 'fullClear']) page.recordChapterWin(await winChapter(chapter, name));
    expect(page.getChapterRecord(chapter)).toMatchObject({
      marks: ['finished', 'treasure', 'par'],
      bestTurnCounts: { [chapter.sourceHash]: chapter.par },
    });
  });

  test('a summary has the closing text, the treasure and the secrets', async () => {
    const { summarizeRun } = await loadPage();
    const summary = summarizeRun(await winChapter(FIRST, 'fullClear'));
    expect(summary.closingTexts).toEqual([expect.stringContaining('gaol')]);
    expect(summary.treasure.count).toBe(summary.treasure.total);
    expect(summary.secrets).toEqual({ count: 1, total: 1 });
    expect(summarizeRun(await winChapter(FIRST, 'win')).secrets.count).toBe(0);
  });

  test('one more turn, a hint or an earlier version of the chapter loses only par', async () => {
    const { summarizeRun } = await loadPage();
    const run = await winChapter(FIRST, 'win');
    expect(summarizeRun(run).marks).toEqual(['finished', 'par']);
    for (const otherRun of [
      await winChapter(FIRST, 'win', { firstMoves: ['wait'] }),
      await winChapter(FIRST, 'win', { sourceSuffix: '# Earlier.\n' }),
      { ...run, isHinted: true },
    ])
      expect(summarizeRun(otherRun).marks).toEqual(['finished']);
  });

  test('an unfinished run, a run that was taken over and another adventure record nothing', async () => {
    const page = await loadPage();
    const run = await winChapter(FIRST, 'win');
    page.recordChapterWin({ ...run, stats: { ...run.stats, isFinished: false } });
    page.recordChapterWin({ ...run, stats: { ...run.stats, isRanked: false } });
    page.recordChapterWin({ ...run, setup: { ...run.setup, title: '01-the-writ.yaml' } });
    expect(page.campaignProgress.value.size).toBe(0);
  });
});

describe('stored progress', () => {
  test('the frozen sample opens whole, and keeps marks on chapters that have changed since', async () => {
    const entries = {};
    (await loadPage(entries)).addProgress(decodeProgressFile(sample));
    const page = await loadPage(entries);
    expect(encodeProgressFile(page.campaignProgress.value)).toEqual(sample);
    expect(page.getChapterRecord(SECOND).marks).toEqual(['finished', 'par']);
    expect(page.getChapterRecord(SECOND).bestTurnCounts[SECOND.sourceHash]).toBeUndefined();
    expect(page.getProgressTotals().marks).toEqual({ count: 4, total: 36 });
  });

  test('a version 1 key counts as finished, and a damaged entry affects no other', async () => {
    const page = await loadPage({
      'torchstep:campaign:1:01-the-writ': 'won',
      'torchstep:campaign:2:02-the-oubliettes': '{"finished":',
    });
    expect([...page.campaignProgress.value.keys()]).toEqual([FIRST.id]);
    expect(page.getChapterRecord(FIRST).marks).toEqual(['finished']);
  });

  test('an import and a second tab lose nothing', async () => {
    const entries = {};
    const [firstTab, secondTab] = [await loadPage(entries), await loadPage(entries)];
    const record = { marks: ['par'], secretCount: 0, bestTurnCounts: { '1x9k2c-4h7d0a': 90 } };
    firstTab.addProgress(new Map([[FIRST.id, record]]));
    secondTab.addProgress(decodeProgressFile(sample));
    expect((await loadPage(entries)).getChapterRecord(FIRST)).toEqual({
      marks: ['finished', 'treasure', 'par'],
      secretCount: 1,
      bestTurnCounts: { '1x9k2c-4h7d0a': 90 },
    });
  });

  test('with full storage, progress lasts for the page and can be exported', async () => {
    const page = await loadPage({}, () => {
      throw new Error('QuotaExceededError');
    });
    page.addProgress(decodeProgressFile(sample));
    expect(page.isProgressPersisted.value).toBe(false);
    expect(encodeProgressFile(page.campaignProgress.value)).toEqual(sample);
  });

  test.each([
    [{ version: 3 }, 'newer'],
    [null, 'damaged'],
    [{ version: 2, chapters: { a: { finished: true } } }, 'damaged'],
  ])('the campaign field %j is rejected as %s', (campaign, reason) => {
    expect(() => decodeProgressFile({ ...sample, campaign })).toThrow(
      expect.objectContaining({ reason }),
    );
  });
});

describe('where Campaign continues', () => {
  const createSave = (number, canContinue) => ({
    id: `${number} ${canContinue}`,
    title: `Chapter ${number}: An earlier name`,
    canContinue,
  });
  const maze = { id: 'maze', title: 'dungeon.dat', canContinue: true };
  const allNumbers = CHAPTERS.map(({ number }) => number);

  test.each([
    ['a newcomer', [], [maze], 1, undefined],
    ['an unfinished run', [1], [maze, createSave(5, true)], 5, '5 true'],
    ['a replay of a finished chapter', [1], [createSave(1, true)], 1, '1 true'],
    ['an abandoned run', [1], [createSave(1, false), createSave(1, true)], 2, undefined],
    ['a win out of order', [7], [createSave(7, false), createSave(8, true)], 8, '8 true'],
    ['a win of the last chapter', [1, 12], [createSave(12, false)], 2, undefined],
    ['imported progress', [1, 2], [], 3, undefined],
    ['a finished campaign', allNumbers, [createSave(12, false)], 1, undefined],
  ])('%s', async (_name, finishedNumbers, saves, expectedNumber, expectedSaveId) => {
    const keys = finishedNumbers.map((number) => `torchstep:campaign:1:${CHAPTERS[number - 1].id}`);
    const page = await loadPage(Object.fromEntries(keys.map((key) => [key, 'won'])));
    const { chapter, save } = page.findCampaignPosition(saves);
    expect([chapter.number, save?.id]).toEqual([expectedNumber, expectedSaveId]);
  });
});
