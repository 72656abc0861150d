import { createArray, HALF_PI, type Pair, TAU } from '../../math.ts';
import { getJitter, hashToUnit } from '../../noise.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createRingBlock, createRock, createRockMaterial } from '../parametric/masonry.ts';
import { blendMaterials, createMaterial } from '../parametric/material.ts';
import { type PartTree, repeatAroundY, transformParts } from '../parametric/part.ts';
import { createRune } from '../parametric/runes.ts';
import { createDecal } from '../parametric/shapes.ts';

/** The renderer draws the vortex sprite at this height. */
const CENTER_Y = 0.54;
const [INNER_RADIUS, OUTER_RADIUS] = [0.35, 0.47];
const DEPTH = 0.13;
const STONE_COUNT = 13;

const BASALT = createRockMaterial(0x14141e, 0x5c6278);
const GLARE = createMaterial(0xa860ff, { emissive: 0.9 });
const BACKING = createMaterial(0x0c0418, { emissive: 1 });
const RUNE = createMaterial(0xd49cff, { emissive: 1 });

/** Bakes the vortex's light into the faces that point toward it. */
const RING_STONE = blendMaterials(
  [BASALT, GLARE],
  ({ position }) => 0.75 - (Math.hypot(position.x, position.z) - INNER_RADIUS) / 0.035,
);
const DAIS = blendMaterials(
  [BASALT, GLARE],
  ({ position, normal }) => normal.y * (0.55 - 1.6 * Math.hypot(position.x, position.z)),
);

/** Higher stones are displaced further from the ring. The lowest are not displaced. */
function createRingStone(i: number): PartTree {
  const displacement = Math.sin((Math.PI * i) / STONE_COUNT) ** 4;
  const block = createRingBlock(
    RING_STONE,
    1.04 * STONE_COUNT,
    [INNER_RADIUS, OUTER_RADIUS],
    DEPTH,
    [2, 1, 2],
    i,
  );
  const stone = [
    transformParts(block, { position: [0, 0, DEPTH / 2], rotation: [HALF_PI, 0, 0] }),
    transformParts(createRune(RUNE, i, 0.06), {
      position: [0, -(INNER_RADIUS + OUTER_RADIUS) / 2, DEPTH / 2 + 0.004],
    }),
  ];
  const displaced = transformParts(stone, {
    position: [
      0,
      -displacement * (0.02 + 0.06 * hashToUnit(i)),
      getJitter(0.03 * displacement, i, 1),
    ],
    rotation: [0, getJitter(0.3 * displacement, i, 2), 0],
  });
  return transformParts(displaced, {
    position: [0, CENTER_Y, 0],
    rotation: [0, 0, (TAU * i) / STONE_COUNT],
  });
}

/** A broken ring of rune stones around the vortex. */
export function buildWarp() {
  return assembleModel(
    createArray(STONE_COUNT, createRingStone),
    // An opaque disc occludes sprites in the rooms behind, which the blended vortex cannot do.
    transformParts(
      createDecal(
        BACKING,
        createArray(16, (i): Pair => [Math.cos((TAU * i) / 16), Math.sin((TAU * i) / 16)]),
      ),
      {
        position: [0, CENTER_Y, -0.04],
        scale: INNER_RADIUS + 0.01,
      },
    ),
    repeatAroundY(7, (i) =>
      transformParts(
        createRingBlock(DAIS, 7.3, [0.08, 0.36 + getJitter(0.03, i, 6)], 0.1, [2, 1, 2], i),
        {
          position: [0, 0.08 + getJitter(0.014, i, 7), 0],
          rotation: [0.1 + getJitter(0.08, i, 8), 0, getJitter(0.06, i, 9)],
        },
      ),
    ),
    createArray(8, (i) => {
      const [angle, radius] = [0.22 * i + 0.8, 0.58 + 0.06 * hashToUnit(i, 4)];
      return transformParts(createRock(BASALT, 0.012 + 0.016 * hashToUnit(i, 5), i), {
        position: [radius * Math.cos(angle), CENTER_Y + radius * Math.sin(angle), 0],
        rotation: [i, i, 0],
      });
    }),
  );
}
