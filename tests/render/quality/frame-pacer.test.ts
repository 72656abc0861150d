import { expect, test } from 'vitest';
import { FramePacer, IDLE_TIMEOUT_MS } from '../../../src/render/quality/frame-pacer.ts';

/** Counts the frames drawn in one second of a 125 Hz display. */
function countFrames(pacer: FramePacer, startMs: number, isThrottled = false) {
  let frameCount = 0;
  for (let now = startMs; now < startMs + 1000; now += 8) {
    if (!pacer.isFrameDue(now, isThrottled)) continue;
    pacer.recordRender(now);
    frameCount++;
  }
  return frameCount;
}

test('loops play at the display’s rate until a long idle, and again after any input', () => {
  const pacer = new FramePacer(0);
  expect(countFrames(pacer, IDLE_TIMEOUT_MS - 1000)).toBe(125);
  expect(countFrames(pacer, IDLE_TIMEOUT_MS)).toBe(17);
  pacer.recordInput(2 * IDLE_TIMEOUT_MS);
  expect(countFrames(pacer, 2 * IDLE_TIMEOUT_MS)).toBe(125);
});

test('loops are throttled on request', () => {
  expect(countFrames(new FramePacer(0), 0, true)).toBe(18);
});
