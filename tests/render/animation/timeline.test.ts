import { expect, test } from 'vitest';
import { Timeline } from '../../../src/render/animation/timeline.ts';

test.each([
  [1, 300],
  [0.7, 429],
  [3, 99],
  [Number.POSITIVE_INFINITY, 0],
])('at speed %d, three tweens of 100 ms complete after %d ms', (speed, durationMs) => {
  const progressValues = [0, 0, 0];
  const tweens = progressValues.map((_, i) => ({
    durationMs: 100,
    onUpdate: (progress) => progressValues.splice(i, 1, progress),
  }));
  const timeline = new Timeline();
  timeline.add(1000, tweens, false, speed);
  expect(timeline.isPlaying(1000 + durationMs - 5)).toBe(durationMs > 0);
  timeline.advanceTo(1000 + durationMs);
  expect(progressValues).toEqual([1, 1, 1]);
  expect(timeline.isPlaying(1000 + durationMs)).toBe(false);
});

/** Returns a timeline, and the names of the tweens in progress at a given time. */
function createPhaseFixture() {
  const timeline = new Timeline();
  const progressByName = new Map();
  return {
    /** Each spec is a name, a duration and an optional offset. */
    addAction(...specs) {
      const tweens = specs.map(([name, durationMs, offsetMs]) => ({
        durationMs,
        offsetMs,
        onUpdate: (progress) => progressByName.set(name, progress),
      }));
      timeline.add(0, tweens, false);
    },
    /** Returns each distinct set of tweens that play together, in order. */
    getPhases() {
      const phases = new Set();
      for (let now = 1; timeline.advanceTo(now); now++) {
        const playing = [...progressByName].filter(([, progress]) => progress < 1);
        if (playing.length > 0) phases.add(playing.map(([name]) => name).join(' '));
      }
      return [...phases];
    },
  };
}

test('tweens with an offset overlap', () => {
  const { addAction, getPhases } = createPhaseFixture();
  addAction(['a1', 100, 0], ['a2', 100, 100], ['b1', 150, 0]);
  expect(getPhases()).toEqual(['a1 b1', 'b1 a2', 'a2']);
});

test('a tween without an offset plays alone, and later offsets count from its end', () => {
  const { addAction, getPhases } = createPhaseFixture();
  addAction(['a1', 100, 0], ['b1', 200, 0], ['solo', 100], ['a2', 100, 0], ['c1', 100, 0]);
  expect(getPhases()).toEqual(['a1 b1', 'b1', 'solo', 'a2 c1']);
});

test('an action starts after every tween of the previous action', () => {
  const { addAction, getPhases } = createPhaseFixture();
  addAction(['a1', 100, 0], ['b1', 200, 0]);
  addAction(['a2', 100, 0]);
  expect(getPhases()).toEqual(['a1 b1', 'b1', 'a2']);
});

test('an earlier timestamp does not rewind a tween', () => {
  const progressValues = [];
  const timeline = new Timeline();
  timeline.add(0, [{ durationMs: 100, onUpdate: (value) => progressValues.push(value) }], false);
  timeline.advanceTo(50);
  timeline.advanceTo(40);
  expect(progressValues[1]).toBe(progressValues[0]);
});

test('an action that is added within a millisecond of a stop still plays', () => {
  const timeline = new Timeline();
  let hasStarted = false;
  timeline.add(0, [{ durationMs: 100 }], true);
  timeline.easeToStop(1000);
  const onStart = () => {
    hasStarted = true;
  };
  timeline.add(1000.5, [{ durationMs: 100, onStart }], true);
  timeline.advanceTo(1010);
  expect(hasStarted).toBe(true);
});
