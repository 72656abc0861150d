import * as fc from 'fast-check';
import { Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { DECOR_SETS } from '../../../assets/decor/decor-sets.ts';
import { createDriver } from '../../../src/core/engine/driver.ts';
import { createCastleRules } from '../../../src/games/castle/rules/castle-rules.ts';
import { getEyePosition } from '../../../src/render/camera/camera-rig.ts';
import { selectOrnaments } from '../../../src/render/decor/select-ornaments.ts';
import { EYE_HEIGHT } from '../../../src/render/layout/dimensions.ts';
import { findTorch } from '../../../src/render/layout/torch-placement.ts';
import { BYTE_STRIDE, FLOAT_STRIDE } from '../../../src/render/mesh/cell-mesh.ts';
import { createCrawlDriver, loadBundledDungeon } from '../../games/crawl/crawl-fixture.ts';
import { getRunCount } from '../../support/sweep.ts';
import { createAnimationFixture, createGameFromMap } from '../animation/animation-fixture.ts';
import { applyEnvironment, PROP_MODELS } from './apply-decor.ts';

const listGridPoints = (from, to) =>
  Array.from({ length: (to - from + 1) ** 2 }, (_, i) => ({
    x: from + (i % (to - from + 1)),
    y: from + Math.floor(i / (to - from + 1)),
  }));

const selectCellOrnaments = (layout, cell, decorSet, depth = 0) =>
  selectOrnaments(layout, cell, findTorch(layout, cell.x, cell.y), decorSet, depth);

/** Returns the distance from the camera to the nearest ornament, ignoring light shafts. */
function measureCameraClearance(state) {
  const { x, y } = getEyePosition(state.cameraPose);
  const eye = new Vector3(x, EYE_HEIGHT + state.cameraPose.heightOffset, -y);
  const meshes = listGridPoints(-1, 1)
    .map((offset) => ({ x: Math.round(x) + offset.x, y: Math.round(y) + offset.y }))
    .filter((cell) => !state.layout.isOpaque(cell.x, cell.y))
    .map((cell) => state.cells.getCell(cell).meshes)
    .flatMap(({ solid, transparent }) => [solid, transparent]);
  let minDistance = Number.POSITIVE_INFINITY;
  for (const { floats, bytes, indices } of meshes) {
    for (let i = 0; i < indices.length; i += 3) {
      if (bytes[indices[i] * BYTE_STRIDE + 3] === 0) continue;
      const vertices = [0, 1, 2].map((n) =>
        new Vector3().fromArray(floats, indices[i + n] * FLOAT_STRIDE),
      );
      const nearest = new Triangle(...vertices).closestPointToPoint(eye, new Vector3());
      minDistance = Math.min(minDistance, nearest.distanceTo(eye));
    }
  }
  return minDistance;
}

test('no prop has more than 300 triangles', () => {
  for (const [name, model] of PROP_MODELS)
    expect(model.index.count / 3, name).toBeLessThanOrEqual(300);
});

describe.each(Object.entries(DECOR_SETS))('decor set %s', (environment, decorSet) => {
  test('the selection does not depend on secret passages, treasure or keys', async () => {
    const row = fc.array(fc.constantFrom(...'WSS-----'), { minLength: 8, maxLength: 8 });
    await fc.assert(
      fc.property(fc.array(row, { minLength: 8, maxLength: 8 }), (grid) => {
        grid[3].fill('-');
        const rows = grid.map((cells) => cells.join(' ')).join('\n');
        const [withSecrets, withoutSecrets] = [
          `8 8\n0 3\n4 4\n${rows}`,
          `8 8\n0 0\n4 4\n${rows.replaceAll('S', 'W')}`,
        ]
          .map((text) => createAnimationFixture(createGameFromMap(text)).state.layout)
          .map((layout) =>
            listGridPoints(0, 7).map((cell) => selectCellOrnaments(layout, cell, decorSet)),
          );
        expect(withSecrets.flat()).not.toEqual([]);
        expect(withSecrets).toEqual(withoutSecrets);
      }),
      { seed: 1, numRuns: getRunCount(4, 15) },
    );
  });

  test('wrapped copies of a chamber are identical, and over 80% of chambers are distinct', () => {
    const { layout } = createAnimationFixture(createDriver(createCastleRules({ seed: 1 }))).state;
    const serializeChamber = ({ x, y }, depth = 0) =>
      JSON.stringify(
        listGridPoints(-1, 1).map((offset) =>
          selectCellOrnaments(
            layout,
            { x: 4 * x + offset.x, y: 4 * y + offset.y },
            decorSet,
            depth,
          ),
        ),
      );
    expect(serializeChamber({ x: -1, y: 9 })).toBe(serializeChamber({ x: 7, y: 1 }));
    const variants = [0, 1].flatMap((depth) =>
      listGridPoints(0, 7).map((room) => serializeChamber(room, depth)),
    );
    expect(new Set(variants).size).toBeGreaterThan(0.8 * variants.length);
  });

  test('the camera stays over 0.08 cells from every ornament, including during a bump', async () => {
    const move = fc.constantFrom(
      'forward',
      'forward',
      'back',
      'step-left',
      'step-right',
      'turn-left',
    );
    const moves = await fc.sample(move, { seed: 2, numRuns: getRunCount(30, 90) });
    const playthroughs = [
      [createCrawlDriver(loadBundledDungeon('dungeon.dat')), moves],
      ...[1, 2, 3].map((seed) => [
        createDriver(createCastleRules({ seed })),
        ['ready-made', ...Array(4).fill('turn-left'), 'step-left'],
      ]),
    ];
    for (const [i, [driver, actions]] of playthroughs.entries()) {
      const fixture = createAnimationFixture(driver);
      applyEnvironment(fixture.state, environment, i);
      for (const [n, action] of actions.entries()) {
        fixture.applyMove(action, 10_000 * n);
        for (const elapsedMs of [30, 70, 110, 180]) {
          fixture.getCameraPose(10_000 * n + elapsedMs);
          expect(measureCameraClearance(fixture.state)).toBeGreaterThan(0.08);
        }
      }
    }
  });
});
