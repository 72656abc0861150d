import { BufferAttribute, InstancedBufferGeometry, MeshBasicMaterial, Object3D } from 'three';
import { expect, test } from 'vitest';
import { ANIMATION_SETS } from '../../../assets/models/animation/animation-sets.ts';
import { MAX_INSTANCE_COUNT } from '../../../src/render/models/model-instances.ts';
import { MAX_NEAR_INSTANCE_COUNT, ModelMeshes } from '../../../src/render/models/model-meshes.ts';

const [animationSet] = Object.entries(ANIMATION_SETS).find(
  ([, { idle, clips }]) => idle.some(([, pose]) => pose.head) && clips.attack && clips.hurt,
);
const createBone = (name, parent) => ({
  name,
  parent,
  position: [0, 0.5, 0],
  orientation: [0, 0, 0, 1],
});
const RIG = { animationSet, bones: [createBone('root', 0), createBone('head', 0)] };

/** Creates `triangleCount` copies of a triangle that faces +z and is bound to the head. */
function createLevel(triangleCount, error = 0) {
  const positions = Float32Array.of(0, 1, 0, 1, 1, 0, 0, 2, 0);
  const geometry = new InstancedBufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(positions.slice(), 3))
    .setIndex(Array(triangleCount).fill([0, 1, 2]).flat());
  geometry.userData = { error, skin: Uint8Array.of(1, 0, 0, 1, 0, 0, 1, 0, 0) };
  return geometry;
}

const LEVELS = [createLevel(3), createLevel(2, 0.01), createLevel(1, 0.04)];
/** An eye on the +z side of the model. */
const createEye = (distance) => ({ x: 0, y: -distance, z: 1 });

/** Returns a function that draws one instance per view state, and describes the drawn meshes. */
function createFrameDrawer(model: object = { levels: LEVELS, rig: RIG }) {
  const meshes = [];
  const addMesh = (mesh) => meshes.push(mesh);
  const modelMeshes = new ModelMeshes(model, { material: new MeshBasicMaterial(), addMesh });
  return (viewStates, { scale = 1, maxErrorRadians = 0.005, isCulling = false } = {}) => {
    const transform = new Object3D();
    transform.scale.setScalar(scale);
    for (const mesh of meshes) mesh.clearInstances();
    for (const viewState of viewStates)
      modelMeshes.drawInstance(
        transform,
        { light: [1, 1, 1], viewState },
        { maxErrorRadians, isCulling },
      );
    return meshes
      .filter(({ isEmpty }) => !isEmpty)
      .map(({ geometry: { attributes, index, instanceCount, drawRange } }) => ({
        pose: attributes.position.array.join(),
        triangleCount: Math.min(index.count, drawRange.count) / 3,
        instanceCount,
      }));
  };
}

test.each([1, 20])('each instance has its own clip and phase, at a distance of %d', (distance) => {
  const eye = createEye(distance);
  const viewStates = [
    { eye, seconds: 0, clipState: { clipName: 'attack', progress: 0.5 } },
    { eye, seconds: 0, clipState: { clipName: 'hurt', progress: 0.3 } },
    { eye, seconds: 0 },
    { eye, seconds: 0.7 },
  ];
  const poses = createFrameDrawer()(viewStates).map(({ pose }) => pose);
  expect(new Set(poses).size).toBe(4);
  expect(poses).toEqual(viewStates.map((viewState) => createFrameDrawer()([viewState])[0].pose));
});

test.each([
  [1, {}, 3],
  [3, {}, 2],
  [9, {}, 1],
  [1.5, { scale: 0.5 }, 2],
  [3, { maxErrorRadians: 0.002 }, 3],
])(
  'at a distance of %d with %o, the level has %d triangles',
  (distance, options, triangleCount) => {
    const meshes = createFrameDrawer()([{ eye: createEye(distance), seconds: 0 }], options);
    expect(meshes).toMatchObject([{ triangleCount }]);
  },
);

test('instances beyond the limit of a level use the next, and are still animated', () => {
  const meshes = createFrameDrawer()(Array.from({ length: 100 }, (_, i) => ({ seconds: i / 7 })));
  const countMeshes = (count) => meshes.filter((mesh) => mesh.triangleCount === count).length;
  expect([3, 2, 1].map(countMeshes)).toEqual([
    MAX_NEAR_INSTANCE_COUNT,
    MAX_NEAR_INSTANCE_COUNT,
    MAX_INSTANCE_COUNT,
  ]);
  expect(new Set(meshes.map(({ pose }) => pose)).size).toBe(meshes.length);
});

test('back faces return when culling is turned off, for a shadow pass', () => {
  const drawFrame = createFrameDrawer();
  const countTriangles = (isCulling) =>
    drawFrame([{ eye: createEye(-1), seconds: 0 }], { isCulling })[0].triangleCount;
  expect([true, false].map(countTriangles)).toEqual([0, 3]);
});

test('instances of a model without a rig share one mesh', () => {
  const meshes = createFrameDrawer({ levels: [createLevel(2)] })(Array(5).fill({ seconds: 0 }));
  expect(meshes).toMatchObject([{ instanceCount: 5 }]);
});

test('a shared mesh is back-face culled only while it has one instance', () => {
  const drawFrame = createFrameDrawer({ levels: [createLevel(2)] });
  const countTriangles = (distances) =>
    drawFrame(
      distances.map((distance) => ({ eye: createEye(distance), seconds: 0 })),
      { isCulling: true },
    )[0].triangleCount;
  expect([[-1], [-1, 1], [1, -1], [-1], [1]].map(countTriangles)).toEqual([0, 2, 2, 0, 2]);
});
