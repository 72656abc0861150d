import { MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import type { Bone } from '../../../assets/models/format.ts';

export interface PosedBone {
  readonly bone: Bone;
  readonly matrix: Matrix4;
}

/** The factor by which a leg can stretch before its foot leaves the floor. */
const MAX_STRETCH = 1.1;

const getJointPosition = ({ bone, matrix }: PosedBone): Vector3 =>
  new Vector3().fromArray(bone.position).applyMatrix4(matrix);

/**
 * Two-bone inverse kinematics. Places the foot level, at `footOffset` from its rest position.
 * `weight` blends from the input pose (0) to the solution (1).
 */
export function solveLegIk(
  [hip, knee, ankle]: readonly [PosedBone, PosedBone, PosedBone],
  footOffset: Vector3,
  weight: number,
): void {
  const [hipPosition, kneePosition, anklePosition] = [
    getJointPosition(hip),
    getJointPosition(knee),
    getJointPosition(ankle),
  ];
  const [thighLength, shinLength] = [
    hipPosition.distanceTo(kneePosition),
    kneePosition.distanceTo(anklePosition),
  ];
  const restPosition = new Vector3().fromArray(ankle.bone.position);
  const target = restPosition.clone().add(footOffset);
  const hipToFoot = anklePosition.clone().lerp(target, weight).sub(hipPosition);
  const maxLength = MAX_STRETCH * (thighLength + shinLength);
  // A foot that is out of reach lifts before it follows the hip, so that it never slides.
  hipToFoot.y += MathUtils.clamp(
    2.5 * (hipToFoot.length() - maxLength),
    0,
    Math.max(0, -hipToFoot.y),
  );
  hipToFoot.clampLength(0, maxLength);
  const legLength = hipToFoot.length();
  const footPosition = hipPosition.clone().add(hipToFoot);

  // The knee keeps its bend direction from the input pose.
  const kneeProjection = (thighLength ** 2 - shinLength ** 2 + legLength ** 2) / (2 * legLength);
  const solvedKnee = kneePosition
    .clone()
    .sub(hipPosition)
    .projectOnPlane(anklePosition.clone().sub(hipPosition))
    .projectOnPlane(hipToFoot)
    .setLength(Math.sqrt(Math.max(0, thighLength ** 2 - kneeProjection ** 2)))
    .addScaledVector(hipToFoot, kneeProjection / legLength)
    .add(hipPosition);

  hip.matrix.premultiply(
    createAlignmentMatrix([hipPosition, kneePosition], [hipPosition, solvedKnee]),
  );
  knee.matrix.premultiply(
    createAlignmentMatrix([kneePosition, anklePosition], [solvedKnee, footPosition]),
  );
  const rotation = new Quaternion()
    .setFromRotationMatrix(ankle.matrix)
    .slerp(new Quaternion(), weight);
  ankle.matrix
    .makeRotationFromQuaternion(rotation)
    .setPosition(footPosition.sub(restPosition.applyQuaternion(rotation)));
}

type BoneSegment = readonly [start: Vector3, end: Vector3];

/**
 * Returns the transform that aligns segment `from` with `to`, so that their end points coincide.
 */
function createAlignmentMatrix(from: BoneSegment, to: BoneSegment): Matrix4 {
  const getDirection = ([start, end]: BoneSegment) => end.clone().sub(start).normalize();
  const rotation = new Quaternion().setFromUnitVectors(getDirection(from), getDirection(to));
  return new Matrix4()
    .makeRotationFromQuaternion(rotation)
    .setPosition(to[1].clone().sub(from[1].clone().applyQuaternion(rotation)));
}
