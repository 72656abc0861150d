import { MeshoptDecoder } from 'meshoptimizer/decoder';
import {
  Box3,
  BufferGeometry,
  FrontSide,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Ray,
  Vector3,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { MeshBVH } from 'three-mesh-bvh';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { createArray } from '../../assets/math.ts';
import propUrls from '../../assets/models/bake.ts?baked';
import { bakeModels } from '../../assets/models/encode.ts';
import { assembleModel } from '../../assets/models/parametric/assemble.ts';
import { createMaterial } from '../../assets/models/parametric/material.ts';
import { transformParts } from '../../assets/models/parametric/part.ts';
import { createSphere } from '../../assets/models/parametric/shapes.ts';
import { ENTITY_ASSETS } from '../../assets/theme/entities.ts';
import { RELICS } from '../../src/core/world/entity-kinds.ts';
import { bakeCellMesh, FLOAT_STRIDE } from '../../src/render/mesh/cell-mesh.ts';
import { buildPitFloor } from '../../src/render/mesh/pit-floor.ts';
import { loadModel } from '../../src/render/models/load-model.ts';
import { loadAnimatedModel } from '../render/models/load-animated-model.ts';
import { getGzippedBytes, readBakedFiles } from './baked-files.ts';

const TRIANGLE_LIMITS = { treasure: 700, gem: 150, key: 400, door: 900, sconce: 160 };
const SUPPORTED_ITEMS = ['gem', 'key', 'runestaff', 'orb-of-zot', ...RELICS];
const PITS = { 'stairs-down': 'round', sinkhole: 'broken' };
const ARCHES = ['door', 'exit'];
const NAMES = Object.keys(propUrls);

const files = readBakedFiles(propUrls);
const loadNearGeometry = async (name) => (await loadModel(`${name}.glb`)).near;

beforeAll(() => {
  vi.stubGlobal(
    'fetch',
    async (url) => new Response(files[url], { status: files[url] ? 200 : 404 }),
  );
});
afterAll(() => vi.unstubAllGlobals());

const getAttributeRows = (model, name) => {
  const { array, count, itemSize } = model.getAttribute(name);
  return createArray(count, (i) => [...array.subarray(i * itemSize, (i + 1) * itemSize)]);
};
const getBounds = (model) => new Box3().setFromBufferAttribute(model.getAttribute('position'));

/** Evenly spaced [x, y] points in the square from -0.5 to 0.5. */
const createGridPoints = (gridSize) =>
  createArray(gridSize * gridSize, (i) => [
    ((i % gridSize) + 0.5) / gridSize - 0.5,
    (Math.floor(i / gridSize) + 0.5) / gridSize - 0.5,
  ]);

/** Returns the `points` for which a ray from `eye` hits no front face of `model`. */
const findUncoveredPoints = (model, eye, points) => {
  const bvh = new MeshBVH(model, { indirect: true });
  const origin = new Vector3(...eye);
  const createRay = (point) => new Ray(origin, new Vector3(...point).sub(origin).normalize());
  return points.filter((point) => !bvh.raycastFirst(createRay(point), FrontSide));
};

describe('a model file', () => {
  test('round-trips a geometry within quantization error', async () => {
    const built = assembleModel(
      transformParts(
        createSphere(createMaterial(0xff8020, { specular: 0.7, emissive: 0.2 }), 0.4),
        { position: [1, 2, -3] },
      ),
    );
    Object.assign(files, await bakeModels({ sample: () => built }));
    const loaded = await loadNearGeometry('sample');

    expect(loaded.index.count).toBe(built.index.count);
    const positions = getAttributeRows(built, 'position').map(
      (position) => new Vector3(...position),
    );
    const sourceIndices = getAttributeRows(loaded, 'position').map((position) =>
      positions.findIndex((source) => source.distanceTo(new Vector3(...position)) < 0.001),
    );
    expect(new Set(sourceIndices)).toEqual(new Set(positions.keys()));
    const scales = { position: 2048, normal: 31, color: 63, finish: 31 };
    for (const [name, scale] of Object.entries(scales)) {
      const original = getAttributeRows(built, name);
      const errors = getAttributeRows(loaded, name).flatMap((row, vertex) =>
        row.map((value, i) => Math.abs(value - original[sourceIndices[vertex]][i])),
      );
      expect(Math.max(...errors)).toBeLessThan(0.51 / scale);
    }
    expect(
      findUncoveredPoints(
        loaded,
        [1, 2, 0],
        createGridPoints(5).map(([x, y]) => [1 + x / 2, 2 + y / 2, -3]),
      ),
    ).toEqual([]);
  });

  test('is standard glTF, which has the same bounds in a stock loader', async () => {
    const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
    for (const name of ['chest', 'door']) {
      const { scene } = await loader.parseAsync(Uint8Array.from(files[`${name}.glb`]).buffer, '');
      scene.updateMatrixWorld();
      const actual = new Box3().setFromObject(scene, true);
      const expected = getBounds(await loadNearGeometry(name));
      expect(actual.min.distanceTo(expected.min), name).toBeLessThan(1e-4);
      expect(actual.max.distanceTo(expected.max), name).toBeLessThan(1e-4);
    }
  });

  test.each([
    ['position', Number.NaN, 'position component is NaN'],
    ['color', 1.5, 'color component is 1.5; expected 0 to 1'],
    ['color', Number.NaN, 'color component is NaN; expected 0 to 1'],
    ['finish', -0.5, 'finish component is -0.5; expected 0 to 1'],
    ['normal', 2, 'normal 0 has length'],
    ['normal', Number.NaN, 'normal 0 has length NaN; expected 1'],
  ])('is not baked from a %s component of %d', async (attributeName, value, reason) => {
    const geometry = assembleModel(createSphere(createMaterial(0xffffff), 0.1, 0));
    geometry.getAttribute(attributeName).setX(0, value);
    await expect(bakeModels({ sample: () => geometry })).rejects.toThrow(
      `model "sample": ${reason}`,
    );
  });

  test('is not baked from a geometry without an index', async () => {
    const geometry = assembleModel(createSphere(createMaterial(0xffffff), 0.1, 0)).toNonIndexed();
    await expect(bakeModels({ sample: () => geometry })).rejects.toThrow('geometry has no index');
  });

  test('that is missing rejects with its URL and HTTP status', async () => {
    await expect(loadNearGeometry('teapot')).rejects.toThrow(
      'Failed to load model teapot.glb: HTTP 404',
    );
  });
});

test('ambient occlusion darkens a part near another part', () => {
  const white = createSphere(createMaterial(0xffffff), 0.1, 2);
  const model = assembleModel(white, transformParts(white, { position: [0.21, 0, 0] }));
  const colors = getAttributeRows(model, 'color');
  const getBrightnessNear = (x) =>
    colors[
      getAttributeRows(model, 'position').findIndex((position) => Math.abs(position[0] - x) < 0.01)
    ][0];
  expect(getBrightnessNear(-0.1)).toBe(1);
  expect(getBrightnessNear(0.1)).toBeLessThan(0.7);
});

describe('prop models', () => {
  test('total under 300 kB gzipped', () => {
    expect(getGzippedBytes(readBakedFiles(propUrls))).toBeLessThan(300_000);
  });

  test.each(NAMES)(
    '%s is within its triangle limit and has a normal at every vertex',
    async (name) => {
      const model = await loadNearGeometry(name);
      expect(model.index.count / 3).toBeLessThan(TRIANGLE_LIMITS[name] ?? 5000);
      expect(
        getAttributeRows(model, 'normal').filter((normal) => Math.hypot(...normal) < 0.9),
      ).toEqual([]);
    },
  );

  test.each(NAMES.filter((name) => !(name in PITS || ARCHES.includes(name))))(
    '%s stays within its square',
    async (name) => {
      const radii = getAttributeRows(await loadNearGeometry(name), 'position').map(([x, , z]) =>
        Math.hypot(x, z),
      );
      expect(Math.max(...radii)).toBeLessThanOrEqual(0.5);
    },
  );

  test.each(['chest', 'book'])('the %s opens', async (name) => {
    const { near, animator } = await loadAnimatedModel(`${name}.glb`);
    const closedPositions = getAttributeRows(near, 'position');
    animator(0, { clipName: 'open', progress: 0.8 });
    const moved = getAttributeRows(near, 'position').filter(
      (position, i) => Math.hypot(...position.map((n, k) => n - closedPositions[i][k])) > 0.25,
    );
    expect(moved.length).toBeGreaterThan(100);
    expect(moved.length).toBeLessThan(closedPositions.length / 2);
  });

  test.each(SUPPORTED_ITEMS)(
    '%s is centered on the origin, and touches its support',
    async (name) => {
      const { supportUrl, restHeight } = ENTITY_ASSETS.appearances[name];
      const item = getBounds(await loadNearGeometry(name));
      const support = getBounds(
        await loadNearGeometry(NAMES.find((key) => propUrls[key] === supportUrl)),
      );
      expect(item.getCenter(new Vector3()).length()).toBeLessThan(0.04);
      expect(restHeight + item.min.y).toBeLessThan(support.max.y + 0.005);
      expect(restHeight).toBeGreaterThan(support.max.y - 0.03);
    },
  );

  test.each([
    ['door', 1.35],
    ['door', -1.35],
    ['exit', 1.35],
  ])('%s fills its arch, seen from z = %d', async (name, z) => {
    const arch = createGridPoints(24)
      .map(([x, y]) => [x * 0.9, (y + 0.5) * 1.25, 0])
      .filter(([x, y]) => y < 0.8 || Math.hypot(x, y - 0.8) < 0.45);
    const model = await loadNearGeometry(name);
    for (const x of [-1, 0, 1]) expect(findUncoveredPoints(model, [x, 0.62, z], arch)).toEqual([]);
  });

  test.each(Object.entries(PITS))('%s fills the hole in the floor', async (name, holeShape) => {
    const model = await loadNearGeometry(name);
    const { floats, indices } = bakeCellMesh(buildPitFloor(holeShape), { x: 0, y: 0 }, []);
    const floorGeometry = new BufferGeometry()
      .setIndex([...indices])
      .setAttribute(
        'position',
        new InterleavedBufferAttribute(new InterleavedBuffer(floats, FLOAT_STRIDE), 3, 0),
      );
    const floor = createGridPoints(16).map(([x, z]) => [x, 0, z]);
    const eyes = [
      [0, 0.62, 1.35],
      [1.35, 0.62, 0],
      [0, 0.62, -1.35],
      [-1.35, 0.62, 0],
      [0, 0.62, 0],
    ];
    for (const eye of eyes) {
      const hole = findUncoveredPoints(floorGeometry, eye, floor);
      expect(hole.length / floor.length).toBeGreaterThan(0.2);
      expect(findUncoveredPoints(model, eye, hole)).toEqual([]);
    }
  });
});
