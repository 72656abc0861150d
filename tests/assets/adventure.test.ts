import { basename } from 'node:path';
import pMemoize from 'p-memoize';
import { Box3, Vector3 } from 'three';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { createArray } from '../../assets/math.ts';
import adventureUrls from '../../assets/models/adventure/bake.ts?baked';
import propUrls from '../../assets/models/bake.ts?baked';
import creatureUrls from '../../assets/models/creatures/bake.ts?baked';
import {
  ADVENTURE_APPEARANCES,
  LOCK_PARTS,
  MONSTER_TRANSFORMS,
} from '../../assets/theme/adventure.ts';
import { ICONS } from '../../assets/theme/icons.ts';
import { MONSTERS } from '../../src/core/world/entity-kinds.ts';
import { EYE_HEIGHT } from '../../src/render/layout/dimensions.ts';
import { loadModel } from '../../src/render/models/load-model.ts';
import { createSkeletalAnimator } from '../render/models/load-animated-model.ts';
import { getGzippedBytes, readBakedFiles } from './baked-files.ts';

const files = readBakedFiles({ ...propUrls, ...creatureUrls, ...adventureUrls });
beforeAll(() => {
  vi.stubGlobal('fetch', async (url) => new Response(files[basename(url)]));
});
afterAll(() => vi.unstubAllGlobals());

/** Returns a function from a clip state to the vertex positions of the model at `url`. */
const loadPoseSampler = pMemoize(async (url) => {
  const { near, rig } = await loadModel(url);
  const animator = rig && createSkeletalAnimator(near, rig);
  return (clipName?, progress = 1) => {
    animator?.(0, clipName && { clipName, progress });
    const positions = near.getAttribute('position');
    return createArray(positions.count, (i) => new Vector3().fromBufferAttribute(positions, i));
  };
});

/** Returns the vertex positions of a manifest `part` at `activation`, in its entity's space. */
async function getPartPoints(part, activation = 0, clipName = part.activeClip) {
  const { modelUrl, position = [0, 0, 0], activeOffset = [0, 0, 0], scale = 1 } = part;
  const offset = new Vector3(...position).addScaledVector(new Vector3(...activeOffset), activation);
  const samplePose = await loadPoseSampler(modelUrl);
  return samplePose(clipName, activation).map((point) => point.multiplyScalar(scale).add(offset));
}

const getBounds = (points) => new Box3().setFromPoints(points);
const getMeanHeight = (points) => points.reduce((sum, { y }) => sum + y, 0) / points.length;
const getMaxDisplacement = (from, to) =>
  Math.max(...from.map((point, i) => point.distanceTo(to[i])));

describe('adventure models', () => {
  const appearances = Object.entries(ADVENTURE_APPEARANCES);

  test('total at most 110 kB gzipped, and the manifest uses each one', () => {
    expect(getGzippedBytes(readBakedFiles(adventureUrls))).toBeLessThanOrEqual(110_000);
    const parts = [...appearances.flatMap(([, { parts }]) => parts), ...Object.values(LOCK_PARTS)];
    expect(parts.map(({ modelUrl }) => modelUrl)).toEqual(
      expect.arrayContaining(Object.values(adventureUrls)),
    );
  });

  test.each(Object.entries(adventureUrls))('%s is within its triangle limit', async (_, url) => {
    const { near } = await loadModel(url);
    expect(near.index.count / 3).toBeLessThanOrEqual(900);
  });

  test.each(appearances)('%s stays within its square', async (_kind, { mount, parts }) => {
    for (const part of parts) {
      const { min, max } = getBounds(await getPartPoints(part));
      expect(Math.max(-min.x, max.x, -min.z)).toBeLessThanOrEqual(0.505);
      // The eye is 0.2 from the wall behind it, and passes 0.5 from a wall beside it.
      expect(max.z).toBeLessThanOrEqual(mount === 'wall' ? 0.25 : 0.505);
    }
  });

  test.each(appearances.filter(([, { supportUrl }]) => supportUrl))(
    '%s touches its support, and is lower than the eye',
    async (_kind, { parts: [part], supportUrl, restHeight }) => {
      const { min, max } = getBounds(await getPartPoints(part));
      const support = getBounds(await getPartPoints({ modelUrl: supportUrl }));
      expect(restHeight + min.y).toBeLessThan(support.max.y + 0.005);
      expect(restHeight + max.y).toBeLessThan(EYE_HEIGHT - 0.06);
    },
  );

  test('every kind that a map shows has an icon', () => {
    const kinds = Object.keys(ADVENTURE_APPEARANCES).filter((kind) => !(kind in ICONS));
    expect(kinds).toEqual(['bars', 'rubble', 'parchment']);
  });

  test('a block is lower than the eye, and level with the floor in a pit', async () => {
    const [block] = ADVENTURE_APPEARANCES.block.parts;
    expect(getBounds(await getPartPoints(block)).max.y).toBeLessThan(EYE_HEIGHT - 0.15);
    expect(getBounds(await getPartPoints(block, 1)).max.y).toBeCloseTo(0, 1);
  });

  test.each(['door', 'gate'])('an open %s clears the eye', async (kind) => {
    const { min } = getBounds(await getPartPoints(ADVENTURE_APPEARANCES[kind].parts[0], 1));
    expect(min.y).toBeGreaterThan(EYE_HEIGHT + 0.25);
  });

  test('a lever points up, then down', async () => {
    const handle = ADVENTURE_APPEARANCES.lever.parts.find((part) => part.activeClip);
    const { centerHeight } = ADVENTURE_APPEARANCES.lever;
    expect(getMeanHeight(await getPartPoints(handle, 0))).toBeGreaterThan(centerHeight + 0.1);
    expect(getMeanHeight(await getPartPoints(handle, 1))).toBeLessThan(centerHeight - 0.1);
  });

  test('a trapdoor is flat, then hangs at the sides of its pit', async () => {
    const leaves = ADVENTURE_APPEARANCES.trapdoor.parts.find((part) => part.activeClip);
    expect(getBounds(await getPartPoints(leaves, 0)).min.y).toBeGreaterThan(-0.03);
    const openPoints = await getPartPoints(leaves, 1);
    expect(getBounds(openPoints).max.y).toBeLessThan(0.02);
    expect(Math.min(...openPoints.map(({ x }) => Math.abs(x)))).toBeGreaterThan(0.3);
  });
});

describe.each(MONSTERS)('the %s in a corridor', (species) => {
  const { corridorScale, yawOffset } = MONSTER_TRANSFORMS[species];
  async function createCorridorSampler() {
    const samplePose = await loadPoseSampler(creatureUrls[species]);
    const up = new Vector3(0, 1, 0);
    return (clipName?, progress?) =>
      samplePose(clipName, progress).map((point) =>
        point.applyAxisAngle(up, -yawOffset).multiplyScalar(corridorScale),
      );
  }

  test.each([undefined, 'windUp', 'sleep'])(
    'fits between the walls in pose %s',
    async (clipName) => {
      const samplePose = await createCorridorSampler();
      const { min, max } = getBounds(samplePose(clipName));
      // Wing tips and weapons may graze a wall.
      expect(Math.max(-min.x, max.x)).toBeLessThan(0.56);
      expect(max.y).toBeLessThan(1.3);
    },
  );

  test('has wind-up and sleep poses that differ from its rest pose', async () => {
    const samplePose = await createCorridorSampler();
    const restPoints = samplePose();
    expect(getMaxDisplacement(restPoints, samplePose('windUp'))).toBeGreaterThan(0.25);
    expect(getMeanHeight(samplePose('sleep'))).toBeLessThan(0.85 * getMeanHeight(restPoints));
  });

  test('starts a strike in its wind-up pose, and ends each move at rest', async () => {
    const samplePose = await createCorridorSampler();
    expect(getMaxDisplacement(samplePose('windUp'), samplePose('strike', 0))).toBeLessThan(1e-6);
    for (const clipName of ['walk', 'walkMirrored', 'lunge', 'strike']) {
      expect(getMaxDisplacement(samplePose(), samplePose(clipName, 0.5)), clipName).toBeGreaterThan(
        0.08,
      );
      expect(getMaxDisplacement(samplePose(), samplePose(clipName)), clipName).toBeLessThan(1e-6);
    }
  });
});
