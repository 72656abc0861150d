import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { traceOutline } from '../../../../src/formats/writers/svg/trace-outline.ts';

/** Returns the winding number of each square of `pathData`, in the order of a grid's cells. */
function fillPath(pathData, width, height) {
  const windings = new Array(width * height).fill(0);
  let [x, y] = [0, 0];
  for (const [, command, args] of pathData.matchAll(/([Mhv])([-\d ]+)/g)) {
    const [first, second] = args.split(' ').map((value) => value / 10);
    if (command === 'M') [x, y] = [first, second];
    if (command === 'h') x += first;
    if (command !== 'v') continue;
    for (let row = Math.min(y, y + first); row < Math.max(y, y + first); row++)
      for (let column = x; column < width; column++)
        windings[(height - 1 - row) * width + column] -= Math.sign(first);
    y += first;
  }
  return windings;
}

test('the outline encloses each open square exactly once, clockwise', async () => {
  const cellsArbitrary = fc.uint8Array({ minLength: 42, maxLength: 42, max: 1 });
  await fc.assert(
    fc.property(cellsArbitrary, fc.constantFrom(1, 6, 7, 42), (cells, width) => {
      const grid = { width, height: 42 / width, cells };
      expect(fillPath(traceOutline(grid, Boolean), width, grid.height)).toEqual([...cells]);
    }),
    { seed: 1 },
  );
});

test('a room of any area has four edges', () => {
  const grid = { width: 500, height: 300, cells: new Uint8Array(150_000).fill(1) };
  expect(traceOutline(grid, Boolean)).toBe('M0 0h5000v3000h-5000v-3000z');
});
