import { type BufferGeometry, Vector3 } from 'three';
import { DECOR_ATLAS } from '../../../assets/decor/atlas.ts';
import type { DecorModel, DecorQuad } from '../../../assets/decor/decoration.ts';
import type { Pair } from '../../../assets/math.ts';
import { createPatch, type Patch, type PatchVertex } from '../mesh/patch.ts';

/** Reflections are computed per vertex, so water needs a finer grid. */
const WATER_GRID = [-1, -0.4, 0, 0.4, 1];
/** The shader identifies water by an opacity that is neither 0 nor 1. */
const WATER_OPACITY = 0.62;
/** [half width, y] of each row of an octagon that omits the transparent corners of a soft disc. */
const DISC_ROWS: readonly Pair[] = [
  [0.39, -0.94],
  [0.94, -0.39],
  [0.94, 0.39],
  [0.39, 0.94],
];
const UP = new Vector3(0, 1, 0);

/** Converts from ornament space to cell space, for an ornament against the north side. */
export const toCellSpace = ({ x, y, z }: Vector3): Vector3 => new Vector3(x, 0.5 - z, y);

/** Returns the half width and the y coordinate of each row of vertices, from -1 to 1. */
function getQuadRows({ image, emissive, isReflective }: DecorQuad): readonly Pair[] {
  if (image === 'soft-disc') return DISC_ROWS;
  // A lit quad gets a middle row of vertices, since light is baked per vertex.
  const rows = isReflective ? WATER_GRID : emissive === 1 ? [-1, 1] : [-1, 0, 1];
  return rows.map((y) => [1, y]);
}

export function buildQuadPatch(quad: DecorQuad): Patch {
  const {
    image,
    position,
    right,
    up,
    color = [1, 1, 1],
    emissive = 0,
    isAdditive,
    isReflective,
  } = quad;
  const { left, top, width, height } = DECOR_ATLAS.rects[image];
  return createPatch(
    'transparent',
    isReflective ? WATER_GRID : [-1, 1],
    getQuadRows(quad),
    (column, [halfWidth, row]) => ({
      ...toCellSpace(
        new Vector3(...position)
          .addScaledVector(new Vector3(...right), column * halfWidth)
          .addScaledVector(new Vector3(...up), row),
      ),
      u: (left + (width + column * halfWidth * (width - 1)) / 2) / DECOR_ATLAS.width,
      v: (top + (height - row * (height - 1)) / 2) / DECOR_ATLAS.height,
      ambientOcclusion: isAdditive ? 0 : isReflective ? WATER_OPACITY : 1,
      color: [...color, emissive],
    }),
  );
}

export function buildPropPatch(
  { position: origin, scale, rotation }: DecorModel,
  model: BufferGeometry,
): Patch {
  const readVector = (attributeName: string, i: number): Vector3 =>
    new Vector3().fromBufferAttribute(model.getAttribute(attributeName), i);
  const finish = model.getAttribute('finish');
  const modelIndices = [...(model.index?.array ?? [])];
  // A low-detail index buffer uses only some of the model's vertices, and only those need lighting.
  const usedIndices = [...new Set(modelIndices)];
  const vertices = usedIndices.map((i): PatchVertex => {
    const position = readVector('position', i)
      .applyAxisAngle(UP, rotation)
      .multiplyScalar(scale)
      .add(new Vector3(...origin));
    const { x, y, z } = readVector('normal', i).applyAxisAngle(UP, rotation).normalize();
    const normal = new Vector3(x, -z, y);
    return {
      ...toCellSpace(position),
      // A prop has no texture, so `u` carries its shininess, which selects the grain.
      u: finish.getX(i),
      v: 0,
      ambientOcclusion: 1,
      normal,
      tangent: normal,
      color: [...readVector('color', i).toArray(), finish.getY(i)],
    };
  });
  return {
    layer: 'solid',
    columnCount: 0,
    vertices,
    indices: modelIndices.map((i) => usedIndices.indexOf(i)),
  };
}
