import { type BufferGeometry, Matrix3, Matrix4, Quaternion, Triangle, Vector3 } from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import type { AnimationSetName } from '../animation/animation-sets.ts';
import type { Bone } from '../format.ts';
import { bakeAmbientOcclusion } from './ambient-occlusion.ts';
import type { MaterialInput } from './material.ts';
import { flattenParts, type PartTree } from './part.ts';
import { createGeometry, type ModelVertex } from './vertices.ts';

/** Lathes and tapers end in degenerate triangles, which are dropped. */
const MIN_TRIANGLE_AREA = 1e-9;

/**
 * Evaluates the parts' materials, merges them into one indexed geometry and bakes ambient
 * occlusion.
 */
export function assembleModel(...parts: PartTree[]): BufferGeometry {
  const vertices: ModelVertex[] = [];
  const skin: number[] = [];
  const bones = collectBones(parts);
  flattenParts(parts).forEach(({ geometry, material, matrix, bone }, seed) => {
    const boneIndex = bone ? bones.findIndex(({ name }) => name === bone.name) : 0;
    const normalMatrix = new Matrix3().getNormalMatrix(matrix);
    for (const corner of iterateCorners(geometry)) {
      const { position, normal } = corner;
      const worldPosition = position.clone().applyMatrix4(matrix);
      vertices.push({
        ...material({ ...corner, worldY: worldPosition.y, seed }),
        position: worldPosition,
        normal: normal.applyNormalMatrix(normalMatrix),
      });
      skin.push(boneIndex, boneIndex, 0);
    }
  });
  const model = mergeVertices(createGeometry(vertices, skin));
  bakeAmbientOcclusion(model);
  return model;
}

/** Like `assembleModel`, with a rig made of the bones that `bindToBone` assigned. */
export function assembleRiggedModel(
  animationSet: AnimationSetName,
  ...parts: PartTree[]
): BufferGeometry {
  const model = assembleModel(parts);
  model.userData.rig = { animationSet, bones: collectBones(parts) };
  return model;
}

function collectBones(parts: PartTree): Bone[] {
  const matrices = new Map([['root', new Matrix4()]]);
  for (const { bone } of flattenParts(parts)) if (bone) matrices.set(bone.name, bone.matrix);
  return [...matrices].map(([name, matrix]) => ({
    name,
    parent: 0,
    position: new Vector3().setFromMatrixPosition(matrix).toArray(),
    orientation: [...new Quaternion().setFromRotationMatrix(matrix)],
  }));
}

function* iterateCorners(
  geometry: BufferGeometry,
): Generator<Omit<MaterialInput, 'worldY' | 'seed'>> {
  const nonIndexed = geometry.index ? geometry.toNonIndexed() : geometry;
  const positions = nonIndexed.getAttribute('position');
  const normals = nonIndexed.getAttribute('normal');
  const uv = nonIndexed.getAttribute('uv');
  const triangle = new Triangle();
  for (let first = 0; first < positions.count; first += 3) {
    triangle.setFromAttributeAndIndices(positions, first, first + 1, first + 2);
    if (triangle.getArea() < MIN_TRIANGLE_AREA) continue;
    for (let i = first; i < first + 3; i++) {
      yield {
        position: new Vector3().fromBufferAttribute(positions, i),
        normal: new Vector3().fromBufferAttribute(normals, i),
        u: uv.getX(i),
        v: uv.getY(i),
      };
    }
  }
}
