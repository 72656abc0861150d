import { expect, test, vi } from 'vitest';
import { QualityManager } from '../../../src/render/quality/quality-manager.ts';
import { formatLevel, HIGH } from './simulate-device.ts';

const VIEWPORT = { pixelCount: 2_000_000, pixelRatio: 1 };

function createManager({ hasGpu = true, result = undefined, prepareTier = async (_) => {} } = {}) {
  const levels: string[] = [];
  const target = {
    hasGpu,
    prepareTier: vi.fn(prepareTier),
    setQualityLevel(level) {
      if (formatLevel(level) !== (levels.at(-1) ?? 'low 1')) levels.push(formatLevel(level));
    },
  };
  const manager = new QualityManager(target, {
    viewport: VIEWPORT,
    guessedTier: 'high',
    loadResult: () => result,
    saveResult(saved) {
      result = saved;
    },
    onLevelChange: () => {},
  });
  let [timeMs, hasDrawn] = [0, false];
  /** Plays at 60 Hz on a GPU that takes `highFrameMs` at High, and less at any other level. */
  async function simulateSeconds(seconds: number, highFrameMs = 0) {
    for (const endMs = timeMs + 1000 * seconds; timeMs < endMs;) {
      await Promise.resolve();
      hasDrawn = manager.beginFrame({ timeMs, hasDrawn }, true);
      timeMs += Math.max(1000 / 60, hasDrawn && levels.at(-1) === 'high 1' ? highFrameMs : 0);
    }
  }
  return { manager, target, levels, simulateSeconds, getResult: () => result };
}

test('a software renderer stays at Low and full resolution, and loads no other tier', async () => {
  const { manager, target, levels, simulateSeconds } = createManager({ hasGpu: false });
  manager.setPreference('auto');
  await simulateSeconds(60);
  expect(levels).toEqual([]);
  expect(target.prepareTier).not.toHaveBeenCalled();
});

test('a tier is drawn only once it is prepared, and not if the setting has changed since', async () => {
  const preparations = { medium: Promise.withResolvers(), high: Promise.withResolvers() };
  const { manager, levels, simulateSeconds } = createManager({
    prepareTier: (tier) => preparations[tier].promise,
  });
  manager.setPreference('high');
  manager.setPreference('medium');
  preparations.high.resolve();
  await simulateSeconds(1);
  expect(levels).toEqual([]);
  preparations.medium.resolve();
  await simulateSeconds(1);
  expect(levels).toEqual(['medium 1']);
});

test('a setting overrides the measurements, and is not stored as their result', async () => {
  const { manager, levels, simulateSeconds, getResult } = createManager();
  manager.setPreference('high');
  await simulateSeconds(20, 100);
  expect(levels).toEqual(['high 1']);
  expect(getResult()).toBeUndefined();
});

test('the next visit starts at the stored result, unless its window is much smaller', async () => {
  const first = createManager();
  first.manager.setPreference('auto');
  await first.simulateSeconds(10, 24);
  expect(first.levels).toEqual(['high 1', 'high 0.85']);

  const second = createManager({ result: first.getResult() });
  second.manager.setPreference('auto');
  await second.simulateSeconds(20, 24);
  expect(second.levels).toEqual(['high 0.85']);

  const third = createManager({ result: { ...first.getResult(), pixelCount: 8_000_000 } });
  third.manager.setPreference('auto');
  await third.simulateSeconds(3);
  expect(third.levels).toEqual(['high 1']);
});

test('a larger window lowers the level, and only a much smaller one raises it early', async () => {
  const { manager, levels, simulateSeconds } = createManager();
  manager.setPreference('auto');
  await simulateSeconds(5);
  manager.setViewport({ ...VIEWPORT, pixelCount: 4_000_000 });
  await simulateSeconds(5, 24);
  manager.setViewport({ ...VIEWPORT, pixelCount: 3_800_000 });
  await simulateSeconds(10, 24);
  expect(levels).toEqual(['high 1', 'high 0.85']);
  manager.setViewport(VIEWPORT);
  await simulateSeconds(5);
  expect(levels).toEqual(['high 1', 'high 0.85', 'high 1']);
});

test('a link error leaves an automatic tier at once, but not one that the player chose', async () => {
  const { manager, levels, simulateSeconds } = createManager({ result: { ...HIGH, ...VIEWPORT } });
  manager.setPreference('auto');
  await simulateSeconds(1);
  manager.handleLinkError();
  expect(levels).toEqual(['high 1', 'low 1']);
  await simulateSeconds(100);
  expect(levels).toEqual(['high 1', 'low 1', 'medium 1']);

  manager.setPreference('high');
  await simulateSeconds(1);
  manager.handleLinkError();
  expect(levels.at(-1)).toBe('high 1');
});
