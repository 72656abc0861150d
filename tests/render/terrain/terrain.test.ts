import * as fc from 'fast-check';
import { Matrix4, Vector3, Vector4 } from 'three';
import { expect, test } from 'vitest';
import { CameraRig } from '../../../src/render/camera/camera-rig.ts';
import { SURFACE_KINDS } from '../../../src/render/mesh/patch.ts';
import { setMirroredProjection } from '../../../src/render/terrain/planar-reflection.ts';
import { ReflectedLights } from '../../../src/render/terrain/reflected-lights.ts';
import { getWadingDepth } from '../../../src/render/terrain/wading-depth.ts';
import { createRoomSource } from '../../games/adventure/room-source.ts';
import { getRunCount } from '../../support/sweep.ts';
import { rasterizeDepth } from '../mesh/rasterize-depth.ts';
import { createPlaybackFixture } from '../objects/playback-fixture.ts';

const SCENERY = Object.fromEntries(
  ['daylight', 'waterfall', 'crystals'].map((piece) => [piece[0], { kind: 'scenery', piece }]),
);
const createState = (rows) => createPlaybackFixture(createRoomSource(rows, SCENERY)).playback.state;
const listLayers = ({ meshes }) =>
  Object.keys(meshes).filter((layer) => meshes[layer].indices.length > 0);

test('the ground has no gap or back face, for any arrangement of its areas', async () => {
  const rowArbitrary = fc.string({ unit: fc.constantFrom(...'.~=::'), minLength: 4, maxLength: 4 });
  const cameraRig = new CameraRig();
  cameraRig.setProjection(16 / 9);
  cameraRig.setPose({ x: 0, y: 2, yaw: Math.PI / 2, heightOffset: 0, backOffset: 0 }, 0.3);
  await fc.assert(
    fc.property(fc.array(rowArbitrary, { minLength: 5, maxLength: 5 }), (rows) => {
      const { cells } = createState(rows.map((row, y) => 'E.@..'[y] + row));
      const meshes = Array.from({ length: 25 }, (_, index) =>
        cells.getCell({ x: index % 5, y: Math.floor(index / 5) }),
      ).flatMap((cell) => [...SURFACE_KINDS, 'water', 'lava'].map((layer) => cell.meshes[layer]));
      const depths = rasterizeDepth(meshes, cameraRig.camera);
      expect(depths.filter((depth) => !(depth > 0 && depth < Infinity))).toHaveLength(0);
    }),
    { seed: 1, numRuns: getRunCount(4, 12) },
  );
});

test('each ground and piece is built in its own layer, and lava lights its neighbor', () => {
  const { cells } = createState(['@~.=.dwE']);
  const getCell = (x) => cells.getCell({ x, y: 0 });
  expect(listLayers(getCell(1))).toContain('water');
  expect(listLayers(getCell(3))).toContain('lava');
  expect(listLayers(getCell(5))).toContain('beam');
  expect(listLayers(getCell(6))).toContain('spray');
  const unlit = createState(['@~...dwE']).cells.getCell({ x: 2, y: 0 });
  expect(getCell(2).centerLight.r).toBeGreaterThan(unlit.centerLight.r + 0.1);
});

test('a creature sinks as it enters water, but not on the paving under a mechanism', () => {
  const source = JSON.parse(createRoomSource(['@~~E']));
  source.floors[0].entities.push({ kind: 'plate', at: [2, 0] });
  const { state } = createPlaybackFixture(JSON.stringify(source)).playback;
  const depths = [0, 0.5, 1, 2].map((x) => getWadingDepth(state, { x, y: 0 }));
  expect(depths).toEqual([0, 0.045, 0.09, 0]);
});

test('water reflects each light once, relative to the eye', () => {
  const { cells } = createState(['@c~E']);
  const reflectedLights = new ReflectedLights();
  const visibleCells = [0, 1, 2, 3].map((x) => cells.getCell({ x, y: 0 }));
  reflectedLights.update(visibleCells, new Vector3(3, 0, 0));
  const { reflectedLightCount, reflectedLightPositions } = reflectedLights.uniforms;
  const torchCount = visibleCells.filter(({ torch }) => torch).length;
  expect(reflectedLightCount.value).toBe(torchCount + 1);
  expect(reflectedLightPositions.value).toContain(-2);
});

test('the mirrored projection draws a point at its mirror image, and clips below the plane', () => {
  const cameraRig = new CameraRig();
  cameraRig.setProjection(16 / 9);
  cameraRig.setPose({ x: 0, y: 0, yaw: 0, heightOffset: 0, backOffset: 0 }, 0.08);
  const { projectionMatrix } = cameraRig.camera;
  const mirrored = setMirroredProjection(new Matrix4(), projectionMatrix, -0.6);
  const project = (matrix, y, z = -3) => {
    const clip = new Vector4(0.5, y, z, 1).applyMatrix4(matrix);
    return clip.divideScalar(clip.w);
  };
  const [actual, expected] = [project(mirrored, 0.2), project(projectionMatrix, -1.4)];
  expect([actual.x, actual.y]).toEqual([expect.closeTo(expected.x), expect.closeTo(-expected.y)]);
  expect(Math.abs(actual.z)).toBeLessThan(1);
  expect(project(mirrored, -0.7).z).toBeLessThan(-1);
  // The same ray from the mirrored eye, at twice the distance.
  expect(project(mirrored, 1.6, -6).z).toBeGreaterThan(actual.z);
});
