import * as fc from 'fast-check';
import { Ray, Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { DUNGEON_LIGHTING } from '../../../assets/lighting-presets.ts';
import { DIRECTION_OFFSETS } from '../../../src/core/grid/direction.ts';
import { createCellLayout } from '../../../src/render/layout/cell-layout.ts';
import { EYE_HEIGHT } from '../../../src/render/layout/dimensions.ts';
import { FLOAT_STRIDE } from '../../../src/render/mesh/cell-mesh.ts';
import { CellMeshCache } from '../../../src/render/mesh/cell-mesh-cache.ts';
import { CONSTRUCTIONS } from '../decor/apply-decor.ts';

const TILES = { '#': 'wall', '.': 'floor' };
const UP = new Vector3(0, 1, 0);
const CORRIDOR = ['###', ...Array(12).fill('#.#'), '###'];
const HALL = ['#'.repeat(14), ...Array(12).fill(`#${'.'.repeat(12)}#`), '#'.repeat(14)];
const RANDOM_MAPS = await fc.sample(
  fc.array(fc.string({ unit: fc.constantFrom(...'#..'), minLength: 5, maxLength: 5 }), {
    minLength: 5,
    maxLength: 5,
  }),
  { seed: 1, numRuns: 3 },
);

function createCells(construction, rows, overrides = {}, layout = 'passages') {
  const level = { layout, getTile: (x, y) => TILES[rows[y]?.[x] ?? '#'], getEntity() {} };
  return new CellMeshCache(
    { ...createCellLayout(level), ...overrides },
    DUNGEON_LIGHTING,
    construction,
  );
}

const listOpenCells = (rows) =>
  rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === '.' ? { x, y } : [])));

const toTriangles = ({ floats, indices }) =>
  Array.from({ length: indices.length / 3 }, (_, i) => {
    const getCorner = (n) => new Vector3().fromArray(floats, indices[3 * i + n] * FLOAT_STRIDE);
    return new Triangle(getCorner(0), getCorner(1), getCorner(2));
  }).filter((triangle) => triangle.getArea() > 0);

const getTriangles = (cells, cell, lod = 'near') =>
  Object.values(cells.getCell(cell, lod).meshes).flatMap(toTriangles);

/** Returns the distance to the nearest front face. */
function castRay(triangles, origin, direction) {
  const [ray, hit] = [new Ray(origin, direction), new Vector3()];
  return Math.min(
    ...triangles.map(
      ({ a, b, c }) => ray.intersectTriangle(a, b, c, true, hit)?.distanceTo(origin) ?? Infinity,
    ),
  );
}

const getMeanTriangleCount = (construction, rows, lod) => {
  const [cells, openCells] = [createCells(construction, rows), listOpenCells(rows)];
  return openCells.flatMap((cell) => getTriangles(cells, cell, lod)).length / openCells.length;
};

describe.each(Object.entries(CONSTRUCTIONS))('the construction of %s', (_, construction) => {
  test('stays 0.04 cells from the eye of an adventure, in a turn, a bump and a sidestep', () => {
    const backOffset = 0.36;
    const eyeOffsets = Object.values(DIRECTION_OFFSETS).flatMap(({ x, y }) => [
      [0.415 * x, 0.415 * y],
      [(backOffset * (x + y)) / Math.SQRT2, (backOffset * (y - x)) / Math.SQRT2],
      ...[-0.5, -0.25, 0.25, 0.5].map((t) => [
        backOffset * x + t * y,
        backOffset * y + t * x,
        t * y,
        t * x,
      ]),
    ]);
    let minDistance = Infinity;
    for (const rows of RANDOM_MAPS) {
      const cells = createCells(construction, rows, {
        contents: 'mechanisms',
        columnSpacing: undefined,
      });
      for (const cell of listOpenCells(rows)) {
        const triangles = getTriangles(cells, cell);
        for (const [dx, dy, stepX = 0, stepY = 0] of eyeOffsets) {
          if (rows[cell.y + Math.sign(stepY)]?.[cell.x + Math.sign(stepX)] !== '.') continue;
          const [eye, nearest] = [
            new Vector3(cell.x + dx, EYE_HEIGHT, -cell.y - dy),
            new Vector3(),
          ];
          for (const triangle of triangles)
            minDistance = Math.min(
              minDistance,
              triangle.closestPointToPoint(eye, nearest).distanceTo(eye),
            );
        }
      }
    }
    expect(minDistance).toBeGreaterThan(0.04);
  });

  test('has a flat wall on the grid line behind a mechanism', () => {
    const cells = createCells(construction, CORRIDOR, { getReservedArea: () => 'walls' });
    for (const cell of listOpenCells(CORRIDOR)) {
      const triangles = getTriangles(cells, cell);
      for (const [offset, height] of [
        [-0.25, 0.3],
        [0, 0.54],
        [0.25, 0.72],
      ]) {
        const origin = new Vector3(cell.x, height, offset - cell.y);
        expect(castRay(triangles, origin, new Vector3(1, 0, 0))).toBeCloseTo(0.5, 2);
      }
    }
  });

  test('hides a secret passage behind a false wall that is no higher than it sinks', () => {
    const cells = createCells(construction, CORRIDOR);
    const triangles = toTriangles(cells.buildFalseWall({ x: 1, y: 4 }, 'north'));
    for (const height of [0.1, EYE_HEIGHT, 0.95])
      expect(castRay(triangles, new Vector3(1, height, -4), new Vector3(0, 0, -1))).toBeLessThan(
        0.85,
      );
    const top = Math.max(...triangles.flatMap(({ a, b, c }) => [a.y, b.y, c.y]));
    expect(top).toBeLessThanOrEqual(Math.fround(construction.passageHeight));
  });

  test('has the same surfaces at both levels of detail, with fewer triangles far away', () => {
    const cells = createCells(construction, CORRIDOR);
    const differences = listOpenCells(CORRIDOR).flatMap((cell) => {
      const levels = ['near', 'far'].map((lod) => getTriangles(cells, cell, lod));
      const eye = new Vector3(cell.x, EYE_HEIGHT, -cell.y);
      return Array.from({ length: 16 }, (_, i) => {
        const direction = new Vector3(
          Math.cos(0.4 * i + 0.1),
          Math.sin(0.4 * i + 0.1),
          0.2,
        ).normalize();
        const [near, far] = levels.map((triangles) => castRay(triangles, eye, direction));
        return Math.abs(near - far);
      });
    });
    expect(differences.filter((difference) => !(difference < 0.1)).length).toBeLessThan(
      0.03 * differences.length,
    );
    expect(getMeanTriangleCount(construction, CORRIDOR, 'far')).toBeLessThan(
      getMeanTriangleCount(construction, CORRIDOR, 'near'),
    );
  });

  test('leaves 1.9 cells of headroom at the center of a room of the castle, as it reports', () => {
    const cells = createCells(construction, [], {}, 'chambers');
    for (const x of [0, 4, 8, 12]) {
      const height =
        1 + castRay(getTriangles(cells, { x, y: 0 }), new Vector3(x + 0.001, 1, 0.002), UP);
      expect(height).toBeGreaterThan(1.9);
      expect(construction.getCeilingHeight(cells.layout, { x, y: 0 })).toBeCloseTo(height, 1);
    }
  });

  test('builds no floor in a cell of terrain', () => {
    const cells = createCells(construction, CORRIDOR, { isFloorOmitted: (_, y) => y === 4 });
    const getDrop = (y) =>
      castRay(
        getTriangles(cells, { x: 1, y }),
        new Vector3(1.01, 0.5, 0.02 - y),
        UP.clone().negate(),
      );
    expect(getDrop(4)).toBe(Infinity);
    expect(getDrop(5)).toBeCloseTo(0.5, 1);
  });
});

test.each(['crypt', 'cistern', 'forge'])(
  'the %s has no more triangles than the fortress',
  (environment) => {
    const construction = CONSTRUCTIONS[environment];
    for (const rows of [CORRIDOR, HALL])
      for (const lod of ['near', 'far'])
        expect(getMeanTriangleCount(construction, rows, lod)).toBeLessThanOrEqual(
          getMeanTriangleCount(CONSTRUCTIONS.dungeon, rows, lod),
        );
  },
);
