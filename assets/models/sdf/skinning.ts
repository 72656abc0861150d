import { MathUtils, type Object3D, Quaternion, Vector3 } from 'three';
import type { Triple } from '../../math.ts';
import { type Bone, MAX_SKIN_WEIGHT, type SpriteAttachment } from '../format.ts';
import type { SdfVertex } from './mesh-group.ts';
import { type CreatureModel, getSidedName, LEFT, RIGHT } from './skeleton.ts';

/** The bones that clips animate. Any other joint follows its nearest animated ancestor. */
const ANIMATED_BONE_PATTERN =
  /^(root|hips|chest|neck|head|jaw|tail)$|^(left|right) (shoulder|elbow|wrist|hip|knee|ankle|wing)$/;
/** Meshes attached to these bones bend along their length. All others are rigid. */
const FLEXIBLE_BONE_PATTERN = /tail|wing/;
const FLEXIBLE_LENGTH = 0.45;
/** Distance on each side of a joint over which two bones share a vertex. */
const MAX_BLEND_DISTANCE = 0.035;
/**
 * Vertices below this height follow only the foot bone, or they would slide as the shin rotates.
 */
const SOLE_HEIGHT = 0.025;
/**
 * A skirt vertex follows a thigh fully from `drop` below the hips and `lateralOffset` from their
 * center.
 */
const SKIRT = { drop: 0.1, lateralOffset: 0.05 };

/**
 * Collects a creature's bones and sprite attachments, and returns functions that compute skin
 * weights.
 */
export function createSkinning({ root, attachments }: CreatureModel) {
  const nodes: Object3D[] = [];
  root.traverse((node) => ANIMATED_BONE_PATTERN.test(node.name) && nodes.push(node));
  const getBoneIndex = (node: Object3D | null): number =>
    node ? (nodes.includes(node) ? nodes.indexOf(node) : getBoneIndex(node.parent)) : 0;
  const roundValue = (value: number) => +value.toFixed(3);
  const roundValues = (values: Iterable<number>) => [...values].map(roundValue);
  const bones = nodes.map(
    (node): Bone => ({
      name: node.name,
      parent: getBoneIndex(node.parent),
      position: roundValues(node.getWorldPosition(new Vector3())),
      // A jaw rotates about its own axes. All other bones rotate about the root's.
      orientation: roundValues(
        (node.name === 'jaw' ? node : root).getWorldQuaternion(new Quaternion()),
      ),
    }),
  );
  const toSkinAttribute = (first: number, second: number, weight: number): Triple => {
    const quantizedWeight = Math.round(weight * MAX_SKIN_WEIGHT);
    return [first, quantizedWeight ? second : first, quantizedWeight];
  };

  return {
    bones,
    attachments: attachments.map(
      ({ bone, position, radius, ...sprite }): SpriteAttachment => ({
        ...sprite,
        boneIndex: getBoneIndex(bone),
        position: roundValues(position),
        radius: roundValue(radius),
      }),
    ),
    /** Weights a vertex to the bones of the two nearest primitives. */
    skinSdfVertex({ position, group }: SdfVertex): Triple {
      const distances = nodes.map(() => Number.POSITIVE_INFINITY);
      for (const { operator, bone, distance } of group.primitives) {
        const boneIndex = getBoneIndex(bone);
        if (operator === 'union')
          distances[boneIndex] = Math.min(
            distances[boneIndex] as number,
            distance(position.x, position.y, position.z),
          );
      }
      const [first = 0, second = 0] = [...distances.keys()].sort(
        (a, b) => (distances[a] as number) - (distances[b] as number),
      );
      for (const { bone, getWeight } of group.weightOverrides) {
        const weight = getWeight(position);
        if (weight > 0) return toSkinAttribute(first, getBoneIndex(bone), weight);
      }
      if (position.y < SOLE_HEIGHT) return toSkinAttribute(first, first, 0);
      const margin = (distances[second] as number) - (distances[first] as number);
      const blendDistance = Math.min(MAX_BLEND_DISTANCE, 4 * group.cellSize);
      return toSkinAttribute(
        first,
        second,
        1 - MathUtils.smoothstep(margin, -blendDistance, blendDistance),
      );
    },
    skinAttachedVertex(bone: Object3D, vertexPosition: Vector3): Triple {
      const boneIndex = getBoneIndex(bone);
      const { name, parent, position } = bones[boneIndex] as Bone;
      const offset = vertexPosition.clone().sub(new Vector3(...position));
      if (bone.name === 'skirt') {
        const thigh =
          root.getObjectByName(getSidedName(offset.x < 0 ? RIGHT : LEFT, 'hip')) ?? bone;
        const dropWeight = MathUtils.smoothstep(-offset.y, 0, SKIRT.drop);
        return toSkinAttribute(
          boneIndex,
          getBoneIndex(thigh),
          dropWeight * MathUtils.smoothstep(Math.abs(offset.x), 0, SKIRT.lateralOffset),
        );
      }
      const lengthFraction = offset.length() / FLEXIBLE_LENGTH;
      return toSkinAttribute(
        boneIndex,
        parent,
        FLEXIBLE_BONE_PATTERN.test(name) ? Math.max(0, 0.6 * (1 - lengthFraction)) : 0,
      );
    },
  };
}
