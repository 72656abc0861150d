import pMemoize from 'p-memoize';
import { Box3, BufferGeometry, Float32BufferAttribute, Matrix4, Triangle, Vector3 } from 'three';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { createArray } from '../../assets/math.ts';
import { IMPACT_FRACTION } from '../../assets/models/animation/clip.ts';
import { CREATURE_LOD_OPTIONS } from '../../assets/models/creatures/bake.ts';
import creatureUrls from '../../assets/models/creatures/bake.ts?baked';
import { buildUnknownMonster } from '../../assets/models/creatures/monster.ts';
import { bakeModels } from '../../assets/models/encode.ts';
import { meshCreature } from '../../assets/models/sdf/mesh-creature.ts';
import { addEllipsoid } from '../../assets/models/sdf/primitives.ts';
import { addJoint, createCreature, startSdfGroup } from '../../assets/models/sdf/skeleton.ts';
import { MONSTERS } from '../../src/core/world/entity-kinds.ts';
import { loadModel } from '../../src/render/models/load-model.ts';
import { drawAttachments } from '../../src/render/models/sprite-attachments.ts';
import { createSkeletalAnimator, loadAnimatedModel } from '../render/models/load-animated-model.ts';
import { getGzippedBytes, readBakedFiles } from './baked-files.ts';

const getVectors = (model, name) => {
  const attribute = model.getAttribute(name);
  return Array.from({ length: attribute.count }, (_, i) =>
    new Vector3().fromBufferAttribute(attribute, i),
  );
};

function getTriangles(model) {
  const [points, index] = [getVectors(model, 'position'), model.index.array];
  return Array.from({ length: index.length / 3 }, (_, i) =>
    new Triangle().setFromPointsAndIndices(
      points,
      index[3 * i],
      index[3 * i + 1],
      index[3 * i + 2],
    ),
  );
}

/** Copies the vertices at `indices`, with the data that skinning needs. */
function selectVertices(model, indices) {
  const selectTriples = (array) => indices.flatMap((i) => [...array.subarray(3 * i, 3 * i + 3)]);
  const geometry = new BufferGeometry();
  for (const name of ['position', 'normal'])
    geometry.setAttribute(
      name,
      new Float32BufferAttribute(selectTriples(model.getAttribute(name).array), 3),
    );
  geometry.userData.skin = Uint8Array.from(selectTriples(model.userData.skin));
  return geometry;
}

describe('SDF meshing', () => {
  it('meshes a sphere at its joint, closed and with outward winding', () => {
    const root = createCreature(0xffffff, 0.01);
    addEllipsoid(
      addJoint(root, 'head', { position: [0.2, 0.5, 0], size: 0.1, rotation: [0, 90, 0] }),
      [0, 0, 1],
      1,
    );
    const model = meshCreature(root, 'bipedSwipe', 2000);
    const center = new Vector3(0.3, 0.5, 0);
    const radii = getVectors(model, 'position').map((point) => point.distanceTo(center));
    expect(Math.min(...radii)).toBeCloseTo(0.1, 2);
    expect(Math.max(...radii)).toBeCloseTo(0.1, 2);
    const volume = getTriangles(model).reduce(
      (sum, { a, b, c }) => sum + a.dot(b.clone().cross(c)) / 6,
      0,
    );
    expect(volume / ((4 / 3) * Math.PI * 0.1 ** 3)).toBeCloseTo(1, 1);
  });

  it('removes the triangles of a group that is inside another', () => {
    const root = createCreature(0xffffff, 0.01);
    addEllipsoid(root, [0, 0, 0], 0.1);
    addEllipsoid(startSdfGroup(root, 0xff0000), [0, 0, 0], 0.05);
    expect(
      Math.min(...getTriangles(meshCreature(root, 'bipedSwipe', 500)).map(({ a }) => a.length())),
    ).toBeGreaterThan(0.09);
  });
});

describe('creature models', () => {
  const names = [...MONSTERS, 'vendor', 'monster'];
  const files = readBakedFiles(creatureUrls);
  beforeAll(() => {
    vi.stubGlobal('fetch', async (name) => new Response(files[`${name}.glb`]));
  });
  afterAll(() => vi.unstubAllGlobals());

  /** For the tests that do not animate the model, which modifies it. */
  const loadSharedModel = pMemoize(loadModel);

  /** Returns a function from a time and clip state to the skinned vertex positions. */
  const loadPoseSampler = pMemoize(async (name) => {
    const { near, animator } = await loadAnimatedModel(name);
    return (seconds, clipName?, fraction?) => {
      animator(seconds, clipName && { clipName, progress: fraction });
      return getVectors(near, 'position');
    };
  });
  const getCentroid = (points) =>
    points.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(points.length);
  const getDisplacements = (from, to) => from.map((point, i) => point.distanceTo(to[i]));

  it('cover every monster, the vendor and the unknown monster', () => {
    expect(Object.keys(creatureUrls).toSorted()).toEqual(names.toSorted());
  });

  it.each(names)('%s stands on the floor and fits in a room', async (name) => {
    const { near } = await loadSharedModel(name);
    const { min, max } = new Box3().setFromPoints(getVectors(near, 'position'));
    expect(Math.abs(min.y)).toBeLessThan(0.02);
    expect(max.y).toBeLessThanOrEqual(1.25);
    expect(Math.max(-min.x, max.x)).toBeLessThanOrEqual(0.85);
    expect(max.z).toBeLessThanOrEqual(0.55);
    expect(min.z).toBeGreaterThanOrEqual(-0.9);
  });

  it.each(names)('%s has at most 7750 triangles', async (name) => {
    expect((await loadSharedModel(name)).near.index.count / 3).toBeLessThanOrEqual(7750);
  });

  it.each([...MONSTERS, 'vendor'])('%s idles, lunges, recoils and falls', async (name) => {
    const samplePose = await loadPoseSampler(name);
    const restPositions = samplePose(0);
    const centroid = getCentroid(restPositions);
    expect(Math.max(...getDisplacements(restPositions, samplePose(1)))).toBeGreaterThan(0.01);
    expect(getCentroid(samplePose(0, 'attack', IMPACT_FRACTION)).z).toBeGreaterThan(
      centroid.z + 0.15,
    );
    expect(getCentroid(samplePose(0, 'hurt', 0.2)).z).toBeLessThan(centroid.z - 0.04);
    expect(getCentroid(samplePose(0, 'die', 1)).y).toBeLessThan(0.55 * centroid.y);
    expect(Math.max(...getDisplacements(samplePose(0, 'die', 1), samplePose(1, 'die', 1)))).toBe(0);
    for (const clipName of ['attack', 'hurt', 'dodge', 'roar', 'struggle', 'nod'])
      expect(
        Math.max(...getDisplacements(restPositions, samplePose(0, clipName, 1))),
        clipName,
      ).toBeLessThan(1e-6);
  });

  it.each(names)(
    '%s does not reach the camera in its attack, and has a far LOD under 40%% of its triangles',
    async (name) => {
      const samplePose = await loadPoseSampler(name);
      const eye = new Vector3(0, 0.62, 1.36);
      expect(
        Math.min(...samplePose(0, 'attack', IMPACT_FRACTION).map((point) => point.distanceTo(eye))),
      ).toBeGreaterThan(0.12);
      const { near, far } = await loadSharedModel(name);
      expect(far.index.count).toBeLessThan(0.4 * near.index.count);
    },
  );

  it.each([...MONSTERS, 'vendor'])('%s does not slide its feet along the floor', async (name) => {
    const { near, rig } = await loadSharedModel(name);
    const bindPositions = getVectors(near, 'position');
    const floor = name === 'gargoyle' ? 0.3 : 0;
    const isOnFloor = (point) => Math.abs(point.y - floor) < 0.015;
    const soles = bindPositions.filter(isOnFloor);
    const toes = rig.bones
      .filter((bone) => bone.name.endsWith('ankle'))
      .map(({ position }) => {
        const distances = soles.map((point) => point.distanceTo(new Vector3(...position)));
        return bindPositions.indexOf(soles[distances.indexOf(Math.min(...distances))]);
      });
    expect(new Set(toes).size).toBeGreaterThanOrEqual(2);
    // Skinning only the toes is much faster than skinning the whole model for each frame.
    const toeGeometry = selectVertices(near, toes);
    const animator = createSkeletalAnimator(toeGeometry, rig);

    for (const clipName of [undefined, 'attack', 'hurt', 'dodge', 'roar', 'struggle', 'nod']) {
      const frames = createArray(61, (i) => {
        animator(i / 12, clipName && { clipName, progress: i / 60 });
        return getVectors(toeGeometry, 'position');
      });
      const slideDistances = toes.map((_, foot) =>
        createArray(60, (i) => [frames[i][foot], frames[i + 1][foot]])
          .filter((pair) => pair.every(isOnFloor))
          .reduce((sum, [from, to]) => sum + Math.hypot(to.x - from.x, to.z - from.z), 0),
      );
      expect(Math.max(...slideDistances), clipName).toBeLessThan(0.02);
      if (!clipName || clipName === 'hurt')
        expect(frames.flat().every(isOnFloor), clipName).toBe(true);
    }
  });

  it.each(names)('%s keeps its head below the compass', async (name) => {
    const heads = (await loadSharedModel(name)).rig.bones.filter((bone) => bone.name === 'head');
    // In a viewport 540 px high, the compass ends at a slope of 0.35 above the camera.
    const slopes = heads.map(({ position: [, y, z] }) => (y + 0.1 - 0.62) / (1.36 - z));
    expect(slopes.length).toBeGreaterThan(0);
    expect(Math.max(...slopes)).toBeLessThan(0.35);
  });

  it('cull back faces in the current pose', async () => {
    const { near, animator, cullBackfaces } = await loadAnimatedModel('orc');
    const eye = new Vector3(0.3, 0.62, 1.36);
    animator(0, { clipName: 'hurt', progress: 0.2 });
    const triangles = getTriangles(near);
    const isFrontFacing = (face) => face.isFrontFacing(face.a.clone().sub(eye));
    // A deep `toEqual` on thousands of triangles is slow.
    const expectDrawn = (expected) => {
      const drawn = getTriangles(near).slice(0, near.drawRange.count / 3);
      expect(drawn.length).toBe(expected.length);
      expect(drawn.findIndex((triangle, i) => !triangle.equals(expected[i]))).toBe(-1);
    };
    cullBackfaces(eye);
    expectDrawn(triangles.filter(isFrontFacing));
    cullBackfaces();
    expectDrawn(triangles);
  });

  /** Returns a function from a clip state to the attached sprites of `shape`, in model space. */
  async function createSpriteSampler(name, shape) {
    const { animator, rig } = await loadAnimatedModel(name);
    return (clipName?, fraction?) => {
      const sprites = [];
      const recordSprite = (kind, { x, y, z }, radius, _, strength) =>
        kind === shape &&
        strength > 0 &&
        sprites.push({ position: new Vector3(x, z, -y), radius, strength });
      drawAttachments(
        { addSprite: recordSprite },
        rig.attachments,
        new Matrix4(),
        animator(0, clipName && { clipName, progress: fraction }),
      );
      return sprites;
    };
  }

  it.each([
    ['balrog', 'flame'],
    ['vendor', 'glow'],
  ])('move the %s’s %s sprites with the pose, and hide them at death', async (name, shape) => {
    const [{ near, animator }, sampleSprites] = [
      await loadAnimatedModel(name),
      await createSpriteSampler(name, shape),
    ];
    animator(0, { clipName: 'attack', progress: IMPACT_FRACTION });
    const body = getTriangles(near).filter((face) => face.getArea() > 0);
    const getDistanceToBody = (point) =>
      Math.min(
        ...body.map((face) => face.closestPointToPoint(point, new Vector3()).distanceTo(point)),
      );
    expect(sampleSprites().length).toBeGreaterThan(1);
    for (const { position, radius } of sampleSprites('attack', IMPACT_FRACTION))
      expect(getDistanceToBody(position)).toBeLessThan(1.3 * radius);
    expect(sampleSprites('die', 1)).toEqual([]);
  });

  it('draw a shadow under a planted foot, and not under a lifted one', async () => {
    const sampleShadows = await createSpriteSampler('orc', 'shadow');
    const [standing, stepping, lunging] = [0, 0.51, IMPACT_FRACTION].map((t) =>
      sampleShadows('attack', t),
    );
    const countOpaque = (sprites) => sprites.filter(({ strength }) => strength > 0.9).length;
    expect([standing, stepping, lunging].map(countOpaque)).toEqual([2, 1, 2]);
    expect(lunging[0].position.z).toBeGreaterThan(standing[0].position.z + 0.2);
    for (const { position } of [...standing, ...stepping]) expect(position.y).toBeLessThan(0.01);
  });

  it.each(names)('%s has a total sprite area under 1 square unit', async (name) => {
    const areas = (await loadSharedModel(name)).rig.attachments.map(
      ({ shape, radius }) => (shape === 'flame' ? 2 : 4) * radius ** 2,
    );
    expect(areas.reduce((sum, area) => sum + area, 0)).toBeLessThan(1);
  });

  it.each(['attack', 'dodge'])(
    'keep the gargoyle’s feet on its plinth in the %s clip',
    async (clipName) => {
      const sampleShadows = await createSpriteSampler('gargoyle', 'shadow');
      for (const fraction of createArray(11, (i) => i / 10)) {
        const feet = sampleShadows(clipName, fraction).filter(({ position }) => position.y > 0.2);
        expect(feet).toHaveLength(2);
        for (const { position } of feet)
          expect(Math.hypot(position.x, position.z)).toBeLessThan(0.2);
      }
    },
  );

  it('do not move the gargoyle’s plinth in the die clip', async () => {
    const samplePose = await loadPoseSampler('gargoyle');
    const restPositions = samplePose(0);
    const displacements = getDisplacements(restPositions, samplePose(1, 'die', 1)).filter(
      (_, i) => restPositions[i].y < 0.06,
    );
    expect(displacements.length).toBeGreaterThan(8);
    expect(Math.max(...displacements)).toBeLessThan(1e-6);
  });

  it('are built deterministically', async () => {
    const rebaked = await bakeModels({ monster: buildUnknownMonster }, CREATURE_LOD_OPTIONS);
    expect(files['monster.glb'].equals(rebaked['monster.glb'])).toBe(true);
  });

  it('total at most 700 kB gzipped', () => {
    expect(getGzippedBytes(files)).toBeLessThanOrEqual(700_000);
  });
});
