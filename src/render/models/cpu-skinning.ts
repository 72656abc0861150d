// Takes the place of `SkinnedMesh`, whose vertex shader fetches 16 texels for each vertex and
// leaves no posed triangles to cull. `npm run bench -- skinning` compares the two.

import { type BufferAttribute, type BufferGeometry, DynamicDrawUsage, type Matrix4 } from 'three';
import { MAX_SKIN_WEIGHT } from '../../../assets/models/format.ts';

/** Poses a geometry's positions and normals by one skinning matrix for each bone. */
export type Skinner = (matrices: readonly Matrix4[]) => void;

/** Replaces the `position` and `normal` attributes of `geometry` with posed copies. */
export function createSkinner(geometry: BufferGeometry): Skinner {
  const skin: Uint8Array = geometry.userData.skin;
  const [positions, normals] = ['position', 'normal'].map((name) => {
    const rest = geometry.getAttribute(name) as BufferAttribute;
    const posed = rest.clone().setUsage(DynamicDrawUsage);
    geometry.setAttribute(name, posed);
    return { rest: rest.array, posed };
  }) as [SkinnedAttribute, SkinnedAttribute];

  return (matrices) => {
    skinVertices(positions, normals, skin, matrices);
    positions.posed.needsUpdate = normals.posed.needsUpdate = true;
  };
}

interface SkinnedAttribute {
  readonly rest: BufferAttribute['array'];
  readonly posed: BufferAttribute;
}

const blendedMatrix = new Float64Array(16);

function skinVertices(
  positions: SkinnedAttribute,
  normals: SkinnedAttribute,
  skin: Uint8Array,
  matrices: readonly Matrix4[],
): void {
  const [posedPositions, posedNormals] = [positions.posed.array, normals.posed.array];
  let previousKey = -1;
  for (let i = 0; i < skin.length; i += 3) {
    const first = skin[i] as number;
    const second = skin[i + 1] as number;
    const weight = skin[i + 2] as number;
    // Consecutive vertices are neighbors, and most have the same bones and weight.
    const key = first | (second << 8) | (weight << 16);
    if (key !== previousKey)
      blendMatrices(
        matrices[first] as Matrix4,
        matrices[second] as Matrix4,
        weight / MAX_SKIN_WEIGHT,
      );
    previousKey = key;
    transformVector(positions.rest, posedPositions, i, 1);
    transformVector(normals.rest, posedNormals, i, 0);
  }
}

function blendMatrices({ elements: a }: Matrix4, { elements: b }: Matrix4, weight: number): void {
  for (let i = 0; i < 15; i++)
    blendedMatrix[i] = (a[i] as number) + weight * ((b[i] as number) - (a[i] as number));
}

/** `w` is the homogeneous coordinate: 1 for a position and 0 for a normal. */
function transformVector(
  source: BufferAttribute['array'],
  target: BufferAttribute['array'],
  offset: number,
  w: number,
): void {
  const m = blendedMatrix as unknown as Matrix4['elements'];
  const x = source[offset] as number;
  const y = source[offset + 1] as number;
  const z = source[offset + 2] as number;
  target[offset] = m[0] * x + m[4] * y + m[8] * z + m[12] * w;
  target[offset + 1] = m[1] * x + m[5] * y + m[9] * z + m[13] * w;
  target[offset + 2] = m[2] * x + m[6] * y + m[10] * z + m[14] * w;
}
