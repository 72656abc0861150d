import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeFieldOfView, SIGHT_RANGE } from '../../../src/core/grid/field-of-view.ts';

const RANGE = 6;

/** A number, because a string key would take most of these tests' time. */
const toKey = (x, y) => 1000 * x + y;

/** Eye offsets within square (0, 0), biased towards its center and edges. */
const offsets = fc.oneof(
  fc.integer({ min: -4999, max: 4999 }).map((value) => value / 10_000),
  fc.constantFrom(0, -0.5, 0.25, -0.25, 0.499999),
);
const eyes = fc.record({ x: offsets, y: offsets });
const coordinates = fc.integer({ min: -RANGE, max: RANGE });
const wallSets = fc
  .array(fc.tuple(coordinates, coordinates), { maxLength: 90, size: 'max' })
  .map((walls) => new Set(walls.map(([x, y]) => toKey(x, y)).filter((key) => key !== toKey(0, 0))));

function getVisibleSquares(eye, walls, range) {
  const seen = new Set();
  const isOpaque = (x, y) => walls.has(toKey(x, y));
  computeFieldOfView(eye, isOpaque, (x, y) => seen.add(toKey(x, y)), range);
  return seen;
}

/** Adds each square on one ray to `hitSquares`, up to the first wall or RANGE. */
function traceRay(eye, angle, walls, hitSquares) {
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  let [x, y] = [0, 0];
  while (x * x + y * y <= (RANGE + 0.5) ** 2) {
    hitSquares.add(toKey(x, y));
    if (walls.has(toKey(x, y))) return;
    const distanceToX = (x + Math.sign(dx) / 2 - eye.x) / dx;
    const distanceToY = (y + Math.sign(dy) / 2 - eye.y) / dy;
    if (distanceToX < distanceToY) x += Math.sign(dx);
    else y += Math.sign(dy);
  }
}

/** Visibility changes only at corners, so one ray on each side of every corner is exhaustive. */
function traceAllRays(eye, walls) {
  const hitSquares = new Set();
  for (let x = -RANGE - 0.5; x < RANGE + 1; x++) {
    for (let y = -RANGE - 0.5; y < RANGE + 1; y++) {
      const angle = Math.atan2(y - eye.y, x - eye.x);
      for (const angleOffset of [-1e-8, 1e-8])
        traceRay(eye, angle + angleOffset, walls, hitSquares);
    }
  }
  return hitSquares;
}

test('includes every square that a ray reaches, for any eye position', async () => {
  await fc.assert(
    fc.property(eyes, wallSets, (eye, walls) => {
      const seen = getVisibleSquares(eye, walls, RANGE);
      expect([...traceAllRays(eye, walls)].filter((square) => !seen.has(square))).toEqual([]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("from a square's center, includes no square that no ray reaches", async () => {
  const eye = { x: 0, y: 0 };
  await fc.assert(
    fc.property(wallSets, (walls) => {
      expect(getVisibleSquares(eye, walls, RANGE)).toEqual(traceAllRays(eye, walls));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('without walls, extends exactly SIGHT_RANGE squares', () => {
  const seen = getVisibleSquares({ x: 100, y: 50 }, new Set());
  expect(seen).toContain(toKey(100 + SIGHT_RANGE, 50));
  expect(seen).not.toContain(toKey(101 + SIGHT_RANGE, 50));
});
