import { type BufferGeometry, Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { createArray, HALF_PI, TAU, type Triple } from '../../math.ts';
import type { VertexMaterial } from './material.ts';

/** A geometry with its material and its transform in model space. */
export interface MeshPart {
  readonly geometry: BufferGeometry;
  readonly material: VertexMaterial;
  readonly matrix: Matrix4;
  /** The bone that animates the part, if any. */
  readonly bone?: { readonly name: string; readonly matrix: Matrix4 };
}

/** Parts nest to any depth, so a group is transformed and repeated like a single part. */
export type PartTree = MeshPart | readonly PartTree[];

interface PartTransform {
  readonly position?: Triple;
  /** Euler angles in radians about x, y and z, applied in the order z, x, y. */
  readonly rotation?: Triple;
  readonly scale?: number | Triple;
}

export const flattenParts = (parts: PartTree): MeshPart[] =>
  'geometry' in parts ? [parts] : parts.flatMap(flattenParts);

export function transformParts(
  parts: PartTree,
  { position = [0, 0, 0], rotation = [0, 0, 0], scale = 1 }: PartTransform,
) {
  const transform = new Matrix4().compose(
    new Vector3(...position),
    new Quaternion().setFromEuler(new Euler(...rotation, 'YXZ')),
    typeof scale === 'number' ? new Vector3().setScalar(scale) : new Vector3(...scale),
  );
  return flattenParts(parts).map((part) => ({
    ...part,
    matrix: transform.clone().multiply(part.matrix),
    bone: part.bone && { ...part.bone, matrix: transform.clone().multiply(part.bone.matrix) },
  }));
}

/**
 * Binds `parts` to a bone `name` at their current origin and axes. Later transforms move the bone
 * too.
 */
export const bindToBone = (name: string, parts: PartTree): PartTree =>
  flattenParts(parts).map((part) => ({ ...part, bone: { name, matrix: new Matrix4() } }));

/** Returns `count` copies evenly spaced around the y axis. */
export const repeatAroundY = (
  count: number,
  parts: PartTree | ((i: number) => PartTree),
): PartTree =>
  createArray(count, (i) =>
    transformParts(typeof parts === 'function' ? parts(i) : parts, {
      rotation: [0, (i * TAU) / count, 0],
    }),
  );

/** Returns `count` copies evenly spaced clockwise around the z axis. */
export const repeatAroundZ = (
  count: number,
  parts: PartTree | ((i: number) => PartTree),
): PartTree =>
  createArray(count, (i) =>
    transformParts(typeof parts === 'function' ? parts(i) : parts, {
      rotation: [0, 0, (-i * TAU) / count],
    }),
  );

/** Rotates `parts` so that their +y points to +z, then moves them to `position`. */
export const rotateYToZ = (parts: PartTree, position: Triple = [0, 0, 0]): PartTree =>
  transformParts(parts, { position, rotation: [HALF_PI, 0, 0] });

/** Rotates `parts` so that their +z points up and their +y points to -z, at height `y`. */
export const rotateZToY = (parts: PartTree, y: number): PartTree =>
  transformParts(parts, { position: [0, y, 0], rotation: [-HALF_PI, 0, 0] });
