import {
  Box3,
  BufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  Raycaster,
  Vector3,
} from 'three';
import { afterAll, expect, test, vi } from 'vitest';
import decorUrls from '../../../assets/decor/bake.ts?baked';
import { DECOR_PROP_BUILDERS } from '../../../assets/decor/props.ts';
import { FLOAT_STRIDE } from '../../../src/render/mesh/cell-mesh.ts';
import { loadModel } from '../../../src/render/models/load-model.ts';
import { readBakedFiles } from '../../assets/baked-files.ts';
import { createAnimationFixture, createGameFromMap } from '../animation/animation-fixture.ts';

afterAll(() => vi.unstubAllGlobals());

/** Returns the layer that is hit at each point of a 40×40 grid on the cell's west side. */
function raycastWestWall(cell) {
  const meshes = ['trim', 'wall'].map((name) => {
    const { floats, indices } = cell.meshes[name];
    const position = new InterleavedBufferAttribute(
      new InterleavedBuffer(floats, FLOAT_STRIDE),
      3,
      0,
    );
    const geometry = new BufferGeometry().setIndex([...indices]).setAttribute('position', position);
    return Object.assign(new Mesh(geometry), { name });
  });
  return Array.from({ length: 1600 }, (_, i) => {
    const [offset, height] = [((i % 40) + 0.5) / 40 - 0.5, (Math.floor(i / 40) + 0.5) / 40];
    const ray = new Raycaster(new Vector3(cell.x, height, offset - cell.y), new Vector3(-1, 0, 0));
    return ray.intersectObjects(meshes)[0]?.object.name;
  });
}

test.each([
  ['passage', '***\n* *\n* *\n* *\n***'],
  ['hall', '****\n*  *\n*  *\n*  *\n****'],
])('the low-detail wall of a %s keeps its moldings with fewer triangles', (_, mapText) => {
  const { cells } = createAnimationFixture(createGameFromMap(mapText)).state;
  const [near, far] = ['near', 'far'].map((lod) => cells.getCell({ x: 1, y: 2 }, lod));
  const [farHits, nearHits] = [far, near].map(raycastWestWall);
  expect(new Set(nearHits)).toEqual(new Set(['trim', 'wall']));
  expect(farHits.filter((name, i) => name !== nearHits[i]).length).toBeLessThan(
    0.03 * farHits.length,
  );
  expect(far.meshes.trim.indices.length).toBeLessThan(0.8 * near.meshes.trim.indices.length);
});

test('every prop has a low-detail mesh of over 70% of its height', async () => {
  const files = readBakedFiles(decorUrls);
  vi.stubGlobal('fetch', async (url) => new Response(files[url]));
  const getHeight = ({ index, attributes }) =>
    new Box3().setFromPoints(
      [...index.array].map((i) => new Vector3().fromBufferAttribute(attributes.position, i)),
    ).max.y;
  for (const name of Object.keys(DECOR_PROP_BUILDERS)) {
    const { near, far } = await loadModel(`${name}.glb`);
    expect(far.index.count, name).toBeLessThan(near.index.count);
    expect(getHeight(far), name).toBeGreaterThan(0.7 * getHeight(near));
  }
});
