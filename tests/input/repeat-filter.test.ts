import { expect, test } from 'vitest';
import { type InputPress, RepeatFilter } from '../../src/input/repeat-filter.ts';

const createPress = (
  timeMs: number,
  target: string,
  overrides: Partial<InputPress> = {},
): InputPress => ({
  source: 'KeyA',
  timeMs,
  target: [target],
  targetShownAtMs: Number.NEGATIVE_INFINITY,
  ...overrides,
});

function filterPresses(presses: InputPress[], isAnimating = false) {
  const filter = new RepeatFilter(() => isAnimating);
  return presses.map((press) => filter.acceptPress(press));
}

const firstPress = createPress(0, 'trade');

test('repeats on the same target are accepted at any rate', () => {
  const presses = [0, 1, 50, 100].map((timeMs) => createPress(timeMs, 'attack'));
  expect(filterPresses(presses, true)).not.toContain(false);
});

test.each([
  ['a quick repeat', createPress(180, 'sell'), false],
  ['a repeat after a pause', createPress(450, 'sell'), true],
  ['another key', createPress(10, 'sell', { source: 'Digit1' }), true],
  ['an auto-repeat after any delay', createPress(9000, 'sell', { isAutoRepeat: true }), false],
  [
    'a slow repeat within the reaction time',
    createPress(900, 'sell', { targetShownAtMs: 800 }),
    false,
  ],
  [
    'a slow repeat after the reaction time',
    createPress(900, 'sell', { targetShownAtMs: 500 }),
    true,
  ],
])('on a new target: %s', (_, press, expected) => {
  expect(filterPresses([firstPress, press])).toEqual([true, expected]);
});

test('a slow repeat is rejected while the result of the first press is animating', () => {
  expect(filterPresses([firstPress, createPress(900, 'step')], true)).toEqual([true, false]);
});

test('a run of repeats is rejected as a whole, for at most three seconds', () => {
  const repeats = [400, 800, 1200, 1600, 2000, 2400, 2800, 3200, 3600];
  const results = filterPresses([
    firstPress,
    ...repeats.map((timeMs) => createPress(timeMs, 'step')),
  ]);
  expect(repeats.filter((_, index) => results[index + 1])).toEqual([3200, 3600]);
});

test('the interval is measured from the release of a long press', () => {
  const filter = new RepeatFilter(() => false);
  filter.acceptPress(firstPress);
  filter.recordRelease(400);
  expect(filter.acceptPress(createPress(600, 'sell'))).toBe(false);
});

test.each([
  ['replaced the first', 20, false, -1, false],
  ['is far from the first', 60, false, -1, true],
  ['was already beside the first', 20, true, -1, true],
  ['has appeared beside the first', 20, true, 50, false],
])('a quick tap on a control that %s', (_, x, isInPlace, targetShownAtMs, expected) => {
  const first = createPress(0, '1', { position: { x: 0, y: 0 }, isTargetInPlace: () => isInPlace });
  const second = createPress(100, '2', { position: { x, y: 0 }, targetShownAtMs });
  expect(filterPresses([first, second])).toEqual([true, expected]);
});

test('the same command for consecutive prompts is accepted after the reaction time', () => {
  const answerPrompts = (intervalMs) =>
    filterPresses(
      ['armour', 'weapon', 'lamp'].map((prompt, index) =>
        createPress(index * intervalMs, prompt, { command: 'answer:nothing' }),
      ),
    );
  expect(answerPrompts(320)).toEqual([true, true, true]);
  expect(answerPrompts(140)).toEqual([true, false, false]);
});
