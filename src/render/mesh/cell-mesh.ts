import type { Point } from '../../core/grid/direction.ts';
import { wrapIndex } from '../../core/math/wrap-index.ts';
import { type CellLight, computeVertexLight } from '../lighting/baked-light.ts';
import type { Patch, PatchVertex } from './patch.ts';

/** Floats per vertex: position and uv. */
export const FLOAT_STRIDE = 5;
/** Bytes per vertex: three normalized `vec4` attributes, which the materials describe. */
export const BYTE_STRIDE = 12;
/** The largest light value that a vertex can store. */
export const MAX_BAKED_LIGHT = 8;
/** The width in cells of one repeat of the wall and floor textures. */
const TEXTURE_SPAN = 2;

/** Triangles in three's coordinates (x east, y up, z south), ready to copy into a buffer. */
export interface CellMesh {
  readonly floats: Float32Array;
  readonly bytes: Int8Array;
  readonly indices: Uint16Array;
}

const NO_LIGHT = [0, 0, 0] as const;
const EMPTY_MESH: CellMesh = {
  floats: new Float32Array(),
  bytes: new Int8Array(),
  indices: new Uint16Array(),
};

/** Translates `patches` to `cell`, and bakes `lights` into their vertices. */
export function bakeCellMesh(
  patches: readonly Patch[],
  cell: Point,
  lights: readonly CellLight[],
): CellMesh {
  if (patches.length === 0) return EMPTY_MESH;
  const vertexCount = patches.reduce((sum, { vertices }) => sum + vertices.length, 0);
  const floats = new Float32Array(vertexCount * FLOAT_STRIDE);
  const bytes = new Int8Array(vertexCount * BYTE_STRIDE);
  const indices: number[] = [];
  const encodeLight = (light: number): number =>
    127 * Math.sqrt(Math.min(light / MAX_BAKED_LIGHT, 1));

  let vertexIndex = 0;
  for (const { vertices, columnCount, indices: explicitIndices } of patches) {
    for (let i = 0; explicitIndices && i < explicitIndices.length; i++)
      indices.push(vertexIndex + (explicitIndices[i] as number));
    vertices.forEach((vertex, i) => {
      const { normal, tangent, color, addedLight = NO_LIGHT } = vertex;
      const light = computeVertexLight(vertex, lights);
      let floatIndex = vertexIndex * FLOAT_STRIDE;
      floats[floatIndex++] = cell.x + vertex.x;
      floats[floatIndex++] = vertex.z;
      floats[floatIndex++] = -(cell.y + vertex.y);
      floats[floatIndex++] = vertex.u ?? getWorldU(vertex, cell);
      floats[floatIndex] =
        vertex.v ??
        (wrapIndex(cell.y, TEXTURE_SPAN) + vertex.y + (vertex.uvOffset?.y ?? 0) + 0.5) /
          TEXTURE_SPAN;
      let byteIndex = vertexIndex * BYTE_STRIDE;
      bytes[byteIndex++] = 127 * normal.x;
      bytes[byteIndex++] = 127 * normal.z;
      bytes[byteIndex++] = -127 * normal.y;
      bytes[byteIndex++] = 127 * vertex.ambientOcclusion;
      bytes[byteIndex++] = 127 * (color ? color[0] : tangent.x);
      bytes[byteIndex++] = 127 * (color ? color[1] : tangent.z);
      bytes[byteIndex++] = 127 * (color ? color[2] : -tangent.y);
      bytes[byteIndex++] = 127 * (color ? color[3] : light.tangentBias);
      bytes[byteIndex++] = encodeLight(light.r + addedLight[0]);
      bytes[byteIndex++] = encodeLight(light.g + addedLight[1]);
      bytes[byteIndex++] = encodeLight(light.b + addedLight[2]);
      bytes[byteIndex] = 127 * light.bitangentBias;
      if (!explicitIndices && i >= columnCount && i % columnCount > 0) {
        const below = vertexIndex - columnCount;
        indices.push(below - 1, below, vertexIndex, below - 1, vertexIndex, vertexIndex - 1);
      }
      vertexIndex++;
    });
  }
  return { floats, bytes, indices: Uint16Array.from(indices) };
}

/** Derives u from the position along the wall, so that the texture is continuous between cells. */
function getWorldU({ x, y, v, uvOffset, tangent }: PatchVertex, cell: Point): number {
  const isHorizontal = v === undefined;
  const isAlongX = isHorizontal || Math.abs(tangent.x) > Math.abs(tangent.y);
  const distance = isAlongX
    ? wrapIndex(cell.x, TEXTURE_SPAN) + x + (uvOffset?.x ?? 0)
    : wrapIndex(cell.y, TEXTURE_SPAN) + y;
  // Each row of walls has its own offset, which hides the repetition.
  const uOffset = isHorizontal ? 0 : (3 * wrapIndex(isAlongX ? cell.y : cell.x, 8)) / 8;
  return uOffset + (Math.sign(isAlongX ? tangent.x : tangent.y) * distance) / TEXTURE_SPAN;
}
