import { describe, expect, test } from 'vitest';
import { QualityController } from '../../../src/render/quality/quality-controller.ts';
import { listQualityLevels } from '../../../src/render/quality/quality-levels.ts';
import { getRunCount } from '../../support/sweep.ts';
import { type Device, formatLevel, HIGH, simulateDevice } from './simulate-device.ts';

const listLevels = ({ changes }) => changes.map(({ level }) => level);
const listChangesAfter = ({ changes }, start: number) =>
  changes.filter(({ seconds }) => seconds > start);

// Three seeds cover each length of the browser's frame queue.
const SEEDS = [...Array(getRunCount(3, 6)).keys()];

describe.for(SEEDS)('with seed %i', (seed) => {
  const simulate = (device: Device, seconds = 25) => simulateDevice(device, seconds, seed);

  test.for([24, 30, 50, 60, 144])('a fast GPU at %i Hz goes to High once', (refreshRate) => {
    const { changes } = simulate({ highFrameMs: 4, refreshRate }, 150);
    expect(changes).toEqual([{ level: 'high 1', seconds: expect.any(Number) }]);
    expect(changes[0].seconds).toBeLessThan(5);
  });

  test('a fast GPU at 60 Hz skips no frame', () => {
    expect(simulate({ highFrameMs: 4 }).frames.every(({ hasDrawn }) => hasDrawn)).toBe(true);
  });

  test('a 30 Hz display is probed only while the camera is at rest', () => {
    const isAtRest = (seconds: number) => seconds % 3 > 1;
    const { frames } = simulate({ highFrameMs: 4, refreshRate: 30, isAtRest });
    const pauses = frames.filter((frame, i) => !frame.hasDrawn && frames[i - 1].hasDrawn);
    expect(pauses).toEqual([expect.objectContaining({ isAtRest: true })]);
  });

  test('144 Hz does not cost quality while 60 frames a second hold', () => {
    expect(listLevels(simulate({ highFrameMs: 12, refreshRate: 144 }))).toEqual(['high 1']);
  });

  test.for([1, 2])('at pixel ratio %i a slow GPU settles within five seconds', (pixelRatio) => {
    for (const highFrameMs of [25, 40, 70, 110]) {
      for (const storedLevel of [undefined, HIGH]) {
        const result = simulate({ highFrameMs, pixelRatio, storedLevel });
        expect(listChangesAfter(result, 5), `${highFrameMs} ms`).toEqual([]);
        expect(result.getFrameRate(5, 25), `${highFrameMs} ms`).toBeGreaterThan(48);
      }
    }
  });

  test('a GPU that Low already fills is never given a higher tier', () => {
    expect(simulate({ highFrameMs: 240 }, 100).changes).toEqual([]);
  });

  test('a stored High on a very slow GPU is left within five seconds', () => {
    const result = simulate({ highFrameMs: 240, storedLevel: HIGH });
    expect(result.finalLevel).toMatch(/^low/);
    expect(listChangesAfter(result, 5)).toEqual([]);
  });

  test('Low is scaled down to hold 30 frames a second', () => {
    const result = simulate({ highFrameMs: 500 });
    expect(result.finalLevel).toMatch(/^low 0\./);
    expect(result.getFrameRate(5, 25)).toBeGreaterThan(25);
  });

  test('a slow GPU settles although the camera never stops', () => {
    const result = simulate({ highFrameMs: 30, isAtRest: false });
    expect(result.getFrameRate(6, 25)).toBeGreaterThan(48);
  });

  test('a slow GPU is detected on a 30 Hz display', () => {
    const result = simulate({ highFrameMs: 70, refreshRate: 30 });
    expect(result.finalLevel).toMatch(/^medium/);
    expect(result.getFrameRate(8, 25)).toBeGreaterThan(25);
  });

  test('a battery saver that starts and stops changes nothing', () => {
    const refreshRate = (seconds: number) => (seconds % 40 < 20 ? 60 : 30);
    expect(listLevels(simulate({ highFrameMs: 10, refreshRate }, 130))).toEqual(['high 1']);
  });

  test('a level that suited a battery saver is left after it stops', () => {
    const refreshRate = (seconds: number) => (seconds < 20 ? 30 : 60);
    const result = simulate({ highFrameMs: 26, refreshRate }, 90);
    expect(listChangesAfter(result, 5)[0].seconds).toBeGreaterThan(20);
    expect(result.getFrameRate(70, 90)).toBeGreaterThan(48);
  });

  test.for<[string, Device['getStallMs']]>([
    ['a hidden tab', (seconds) => (seconds % 10 > 5 ? 5100 : 0)],
    ['a tab that is throttled to 1 Hz', (seconds) => (seconds > 5 && seconds < 20 ? 1000 : 0)],
    ['a hitch every second', (_, fraction) => (fraction < 1 / 60 ? 250 : 0)],
    ['bursts of loading', (seconds, fraction) => (seconds % 8 < 3 && fraction < 0.25 ? 120 : 0)],
    ['seconds of long tasks', (seconds) => (seconds % 10 > 6 ? 90 : 0)],
  ])('%s changes nothing', ([, getStallMs]) => {
    expect(listLevels(simulate({ highFrameMs: 8, getStallMs }, 60))).toEqual(['high 1']);
  });

  test('a page that its main thread limits returns to High, and stays', () => {
    const scriptMs = (seconds: number) => (seconds % 20 > 10 ? 26 : 2);
    const result = simulate({ highFrameMs: 8, scriptMs }, 200);
    expect(result.finalLevel).toBe('high 1');
    expect(listChangesAfter(result, 17)).toEqual([]);
  });

  test.for([1, 2])('at pixel ratio %i a slow start does not keep a fast GPU low', (pixelRatio) => {
    const scriptMs = (seconds: number) => (seconds < 3 ? 38 : 2);
    const result = simulate({ highFrameMs: 5, scriptMs, pixelRatio }, 60);
    expect(result.finalLevel).toBe('high 1');
  });

  test('a stall during a downgrade does not restore a level that is too slow', () => {
    const scriptMs = (seconds: number) => (seconds < 8 ? 300 : 2);
    const result = simulate({ highFrameMs: 300, scriptMs, storedLevel: HIGH });
    expect(result.finalLevel).toMatch(/^low/);
  });

  test('a heavier room lowers the level, which recovers afterwards', () => {
    const highFrameMs = (seconds: number) => (seconds > 10 && seconds < 25 ? 35 : 10);
    const result = simulate({ highFrameMs }, 80);
    expect(result.getFrameRate(15, 25)).toBeGreaterThan(48);
    expect(result.finalLevel).toBe('high 1');
  });

  test('a low stored level rises, and only while the camera is at rest', () => {
    const storedLevel = { tier: 'low', resolutionScale: 0.5 } as const;
    const isAtRest = (seconds: number) => seconds % 10 < 5;
    const result = simulate({ highFrameMs: 5, storedLevel, isAtRest }, 100);
    expect(result.finalLevel).toBe('high 1');
    for (const { seconds } of result.changes) expect(seconds % 10).toBeLessThan(5.5);
  });

  test('a marginal GPU is tried ever more rarely', () => {
    const result = simulate({ highFrameMs: 22 }, 1200);
    expect(listChangesAfter(result, 60).length).toBeLessThanOrEqual(4);
    expect(result.getFrameRate(5, 1200)).toBeGreaterThan(55);
  });

  test('rooms that alternate do not make the level alternate', () => {
    const highFrameMs = (seconds: number) => (seconds % 30 > 20 ? 26 : 12);
    const result = simulate({ highFrameMs }, 600);
    expect(listChangesAfter(result, 300)).toEqual([]);
  });

  test('a tier that cannot be loaded is tried again later', () => {
    const attempts: number[] = [];
    const canLoad = (_, seconds: number) => attempts.push(seconds) > 0 && seconds > 20;
    expect(listLevels(simulate({ highFrameMs: 4, canLoad }, 60))).toEqual(['high 1']);
    expect(attempts).toHaveLength(2);
  });
});

test('a tier that does not compile is left for the best level below it', () => {
  const controller = new QualityController({ pixelRatio: 1, currentLevel: HIGH });
  const levels = (['high', 'medium', 'low'] as const).map((tier) => {
    controller.excludeTier(tier);
    return formatLevel(controller.level);
  });
  expect(levels).toEqual(['medium 1', 'low 1', 'low 1']);
});

test('a dense display gives up resolution before it gives up a tier', () => {
  expect(listQualityLevels(1).map(formatLevel).join(', ')).toBe(
    'low 0.5, low 0.7, low 0.85, low 1, medium 0.85, medium 1, high 0.85, high 1',
  );
  expect(listQualityLevels(2).map(formatLevel).join(', ')).toBe(
    'low 0.35, low 0.5, low 0.7, medium 0.5, medium 0.7, high 0.5, high 0.7, high 0.85, high 1',
  );
});
