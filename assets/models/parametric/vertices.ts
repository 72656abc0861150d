import { BufferGeometry, Float32BufferAttribute, type Vector3 } from 'three';
import type { VertexMaterial } from './material.ts';

export interface ModelVertex extends Readonly<ReturnType<VertexMaterial>> {
  readonly position: Vector3;
  readonly normal: Vector3;
}

/** Creates a non-indexed geometry. `skin` has three numbers per vertex, as in a model file. */
export function createGeometry(vertices: readonly ModelVertex[], skin: number[]): BufferGeometry {
  const createAttribute = (itemSize: number, getComponents: (vertex: ModelVertex) => number[]) =>
    new Float32BufferAttribute(vertices.flatMap(getComponents), itemSize);
  return new BufferGeometry()
    .setAttribute(
      'position',
      createAttribute(3, ({ position }) => [...position]),
    )
    .setAttribute(
      'normal',
      createAttribute(3, ({ normal }) => [...normal]),
    )
    .setAttribute(
      'color',
      createAttribute(3, ({ color }) => [...color].map((channel) => Math.min(channel, 1))),
    )
    .setAttribute(
      'finish',
      createAttribute(2, ({ specular, emissive }) => [specular, emissive]),
    )
    .setAttribute('skin', new Float32BufferAttribute(skin, 3));
}
