import * as fc from 'fast-check';
import { Material } from 'three';
import { expect, test } from 'vitest';
import { createDriver } from '../../../src/core/engine/driver.ts';
import { createCastleRules } from '../../../src/games/castle/rules/castle-rules.ts';
import { CameraRig, getEyePosition } from '../../../src/render/camera/camera-rig.ts';
import { OcclusionBuffer } from '../../../src/render/camera/occlusion-buffer.ts';
import { findVisibleCells, getLod } from '../../../src/render/camera/visible-cells.ts';
import { MeshBatch } from '../../../src/render/mesh/mesh-batch.ts';
import { SURFACE_KINDS } from '../../../src/render/mesh/patch.ts';
import { createCrawlDriver, loadBundledDungeon } from '../../games/crawl/crawl-fixture.ts';
import { getRunCount } from '../../support/sweep.ts';
import { createAnimationFixture, createGameFromMap } from '../animation/animation-fixture.ts';
import { applyEnvironment, ENVIRONMENT_IDS } from '../decor/apply-decor.ts';
import { rasterizeDepth, unprojectSample } from './rasterize-depth.ts';

function castRays({ layout, cells }, { camera }) {
  const occlusionBuffer = new OcclusionBuffer();
  occlusionBuffer.castRays(camera, { ...layout, construction: cells.construction });
  return occlusionBuffer;
}

/** Returns the cells that `SceneRenderer` would draw from the current camera pose. */
function getVisibleCells(state, cameraRig, selectLod = getLod) {
  return findVisibleCells(
    state.layout.isOpaque,
    getEyePosition(state.cameraPose),
    state.cameraPose.yaw,
    cameraRig.halfFovX,
    undefined,
    castRays(state, cameraRig).recessedCells.values(),
  )
    .filter(({ x, y }) => state.layout.getTile(x, y) !== 'wall')
    .map((point) => state.cells.getCell(point, selectLod(getEyePosition(state.cameraPose), point)));
}

const getSurfaceMeshes = (cells, surfaces = [...SURFACE_KINDS, 'water', 'lava']) =>
  cells.flatMap((cell) => surfaces.map((surface) => cell.meshes[surface]));

/** Returns the viewport samples that show nothing, a back face, or a face inside the near plane. */
function findHoles(state, { aspect, fieldOfView, lod }, surfaces?: string[]) {
  const cameraRig = new CameraRig();
  cameraRig.setProjection(aspect, fieldOfView);
  cameraRig.setPose(state.cameraPose, 0);
  const { camera } = cameraRig;
  const cells = getVisibleCells(state, cameraRig, () => lod);
  const holes = [];
  rasterizeDepth(getSurfaceMeshes(cells, surfaces), camera).forEach((depth, index) => {
    if (Number.isFinite(depth) && depth > camera.near) return;
    const direction = unprojectSample(camera, index, 1).sub(camera.position).normalize();
    const isBeyondFog =
      !Number.isFinite(depth) && state.layout.hasArchways && Math.abs(direction.y) < 0.12;
    if (!isBeyondFog) holes.push({ direction, depth });
  });
  return holes;
}

const MOVES = ['forward', 'forward', 'back', 'step-left', 'step-right', 'turn-left', 'turn-right'];
const scenarioArbitrary = fc.record({
  moves: fc.array(fc.constantFrom(...MOVES), { minLength: 1, maxLength: 25, size: 'max' }),
  elapsedMs: fc.nat(400),
  aspect: fc.constantFrom(0.1, 360 / 640, 1, 16 / 9, 32 / 9, 10),
  fieldOfView: fc.constantFrom(50, 64, 85),
  lod: fc.constantFrom('near', 'near', 'far'),
  environment: fc.constantFrom(...ENVIRONMENT_IDS),
});

const rowArbitrary = fc.array(fc.constantFrom(...'WW-----O'), { minLength: 8, maxLength: 8 });
const mazeArbitrary = fc.array(rowArbitrary, { minLength: 8, maxLength: 8 }).map((grid) => () => {
  grid[3][4] = '-';
  return createGameFromMap(
    ['8 8', '0 0', '4 4', ...grid.map((cells) => cells.join(' '))].join('\n'),
  );
});

function playScenario(driver, { moves, elapsedMs, environment }) {
  const fixture = createAnimationFixture(driver);
  for (const [i, move] of moves.entries()) fixture.applyMove(move, 10_000 * i);
  fixture.getCameraPose(10_000 * (moves.length - 1) + elapsedMs);
  return applyEnvironment(fixture.state, environment);
}

function expectNoHoles(driver, scenario) {
  expect(findHoles(playScenario(driver, scenario), scenario).slice(0, 3)).toEqual([]);
}

test('findHoles reports a missing surface', () => {
  const { state } = createAnimationFixture(createGameFromMap('***\n* *\n* *\n* *\n***'));
  const viewport = { aspect: 16 / 9, fieldOfView: 64, lod: 'near' };
  expect(findHoles(state, viewport)).toEqual([]);
  const holes = findHoles(state, viewport, ['trim', 'wall']);
  expect(holes.length).toBeGreaterThan(100);
  expect(holes.every(({ direction }) => direction.y < 0)).toBe(true);
});

test('no gap or back face is visible for any map, viewport or animation time', async () => {
  await fc.assert(
    fc.property(mazeArbitrary, scenarioArbitrary, (createGame, scenario) =>
      expectNoHoles(createGame(), scenario),
    ),
    { seed: 1, numRuns: getRunCount(30, 120), endOnFailure: true },
  );
});

test('no gap or back face is visible in a hall with columns', async () => {
  const hall = ['*'.repeat(11), ...Array(9).fill(`*${' '.repeat(9)}*`), '*'.repeat(11)].join('\n');
  await fc.assert(
    fc.property(scenarioArbitrary, (scenario) => expectNoHoles(createGameFromMap(hall), scenario)),
    { seed: 1, numRuns: getRunCount(4, 15), endOnFailure: true },
  );
});

test('no gap or back face is visible in the castle', async () => {
  await fc.assert(
    fc.property(scenarioArbitrary, fc.nat(), (scenario, seed) => {
      expectNoHoles(createDriver(createCastleRules({ seed })), {
        ...scenario,
        moves: ['ready-made', ...scenario.moves.slice(0, 2)],
      });
    }),
    { seed: 1, numRuns: getRunCount(8, 25), endOnFailure: true },
  );
});

function createCullFixture(state, aspect, fieldOfView) {
  const cameraRig = new CameraRig();
  cameraRig.setProjection(aspect, fieldOfView);
  cameraRig.setPose(state.cameraPose, 0.08);
  return { cameraRig, occlusionBuffer: castRays(state, cameraRig) };
}

/**
 * Asserts that culling changes no depth sample, and returns the fraction of triangles that remain.
 */
function measureRetainedFraction(state, aspect = 16 / 9, fieldOfView = 64) {
  const { cameraRig, occlusionBuffer } = createCullFixture(state, aspect, fieldOfView);
  const batch = new MeshBatch(new Material());
  batch.setMeshes(getVisibleCells(state, cameraRig).flatMap((cell) => Object.values(cell.meshes)));
  const { geometry } = batch.mesh;
  const renderDepths = () => {
    const floats = geometry.attributes.position.array;
    const indices = geometry.index.array.subarray(0, geometry.drawRange.count);
    return rasterizeDepth([{ floats, indices }], cameraRig.camera, { cullBackFaces: true });
  };
  const [expectedDepths, totalIndexCount] = [renderDepths(), geometry.drawRange.count];
  batch.cull({ camera: cameraRig.camera, occlusionBuffer });
  expect(renderDepths().findIndex((depth, index) => depth !== expectedDepths[index])).toBe(-1);
  return geometry.drawRange.count / totalIndexCount;
}

test('culling removes over 25% of the triangles', () => {
  const { state } = createAnimationFixture(createCrawlDriver(loadBundledDungeon('dungeon.dat')));
  for (const yaw of [0, -0.4, -1.2]) {
    state.cameraPose.yaw = yaw;
    expect(measureRetainedFraction(state)).toBeLessThan(0.75);
  }
});

const castleArbitrary = fc.nat().map((seed) => () => {
  const driver = createDriver(createCastleRules({ seed }));
  driver.applyAction('ready-made');
  return driver;
});

test('culling keeps every visible triangle, in any map and in the castle', async () => {
  await fc.assert(
    fc.property(
      fc.oneof(castleArbitrary, mazeArbitrary),
      scenarioArbitrary,
      (createGame, scenario) => {
        measureRetainedFraction(
          playScenario(createGame(), scenario),
          scenario.aspect,
          scenario.fieldOfView,
        );
      },
    ),
    { seed: 1, numRuns: getRunCount(12, 60), endOnFailure: true },
  );
});

test('the occlusion buffer hides some torches, and no visible point', async () => {
  let occludedTorchCount = 0;
  await fc.assert(
    fc.property(
      fc.oneof(castleArbitrary, mazeArbitrary),
      scenarioArbitrary,
      (createGame, scenario) => {
        const state = playScenario(createGame(), scenario);
        const { cameraRig, occlusionBuffer } = createCullFixture(
          state,
          scenario.aspect,
          scenario.fieldOfView,
        );
        const cells = getVisibleCells(state, cameraRig);
        occludedTorchCount += cells.filter(
          ({ torch }) => torch && occlusionBuffer.isCylinderOccluded(torch, 0.2),
        ).length;
        const { camera } = cameraRig;
        const depths = rasterizeDepth(getSurfaceMeshes(cells), camera, { cullBackFaces: true });
        const visiblePoints = [...depths].flatMap((depth, index) =>
          Number.isFinite(depth) ? unprojectSample(camera, index, depth) : [],
        );
        const isOccluded = ({ x, z }, angle) =>
          occlusionBuffer.isCylinderOccluded(
            { x: x + 0.19 * Math.cos(angle), y: -z + 0.19 * Math.sin(angle) },
            0.2,
          );
        expect(visiblePoints.filter(isOccluded).slice(0, 3)).toEqual([]);
      },
    ),
    { seed: 1, numRuns: getRunCount(8, 40), endOnFailure: true },
  );
  expect(occludedTorchCount).toBeGreaterThan(0);
});

function buildInitialView(text, environment = 'dungeon') {
  const cameraRig = new CameraRig();
  cameraRig.setProjection(16 / 9);
  return getVisibleCells(
    applyEnvironment(createAnimationFixture(createGameFromMap(text)).state, environment),
    cameraRig,
  );
}

test('the view distance exceeds 12 squares, and does not depend on the map size', () => {
  const createCorridor = (length) => ['***', ...Array(length).fill('* *'), '***'].join('\n');
  expect(buildInitialView(createCorridor(40)).map(({ y }) => y)).toContain(1 + 14);
  expect(buildInitialView(createCorridor(4000))).toEqual(buildInitialView(createCorridor(40)));
});

test('a secret passage has the same geometry, light and decor as a wall', () => {
  const createMapText = (cell) =>
    `7 6\n0 0\n3 1\n${`WWWWWWW\nW-----W\nW-????W\nW-?--?W\nW-?--?W\nWWWWWWW`.replaceAll('?', cell)}`;
  for (const environment of ENVIRONMENT_IDS) {
    expect(buildInitialView(createMapText('S'), environment)).toEqual(
      buildInitialView(createMapText('W'), environment),
    );
  }
});

test('torchlight does not pass through a wall', () => {
  const { state } = createAnimationFixture(
    createGameFromMap(['*****', ...Array(12).fill('* * *'), '*****'].join('\n')),
  );
  const lights = [1, 3].flatMap((x) =>
    Array.from({ length: 12 }, (_, y) => state.cells.getCell({ x, y: y + 1 }).lights).flat(),
  );
  expect(lights.length).toBeGreaterThan(20);
  for (const { position } of lights) expect(Math.abs(position.x)).toBeLessThan(0.5);
});
