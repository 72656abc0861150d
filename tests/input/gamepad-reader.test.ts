import { expect, test } from 'vitest';
import { createGamepadReader } from '../../src/input/gamepad-reader.ts';

/** Returns a poller that polls one device, 100 ms after the previous poll. */
function createPoller(mapping: string) {
  const readGamepads = createGamepadReader();
  let timeMs = 5000;
  return (x: number, pressedIndices: number[] = [], connected = true) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({
      pressed: pressedIndices.includes(index),
    }));
    timeMs += 100;
    const pad = { id: 'pad', index: 1, connected, mapping, axes: [x, 0], buttons };
    const [state] = readGamepads([null, pad], timeMs);
    return (
      state && {
        x: state.axes[0],
        pressed: state.buttons.flatMap((isPressed, index) => (isPressed ? index : [])),
      }
    );
  };
}

test('an axis that rests at -1 is ignored until it moves, and again after a reconnection', () => {
  const pollGamepad = createPoller('standard');
  expect([-1, -0.98, -1, 1, -1].map((x) => pollGamepad(x).x)).toEqual([0, 0, 0, 1, -1]);
  expect(pollGamepad(-1, [0], false)).toBeUndefined();
  expect(pollGamepad(-1).x).toBe(0);
});

test('the first press of a standard gamepad is reported', () => {
  expect(createPoller('standard')(0, [12]).pressed).toEqual([12]);
});

test('in an unknown mapping, a trigger that is pulled and released never acts as the stick', () => {
  const pollGamepad = createPoller('');
  pollGamepad(-1, [0]);
  expect([-1, 0, 1, 0, -1, -1].map((x) => pollGamepad(x).x)).toEqual([0, 0, 0, 0, 0, 0]);
});

test('in an unknown mapping, a stick that was held on connection works once it has rested', () => {
  const pollGamepad = createPoller('');
  pollGamepad(-1, [0]);
  for (let count = 0; count < 10; count++) pollGamepad(0);
  expect(pollGamepad(-1).x).toBe(-1);
});

test('in an unknown mapping, only the stick, select, back and menu are read', () => {
  const pollGamepad = createPoller('');
  pollGamepad(0);
  expect(pollGamepad(1, [0, 1, 2, 7, 9, 12])).toEqual({ x: 1, pressed: [0, 1, 9] });
});

test('a device whose axes drift and whose buttons never change is ignored', () => {
  const pollGamepad = createPoller('');
  for (const x of [0, 1, -1]) expect(pollGamepad(x, [0])).toEqual({ x: 0, pressed: [] });
});
