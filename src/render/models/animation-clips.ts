// Converts the keyframes of an animation set to additive three.js clips for one rig. They are not
// baked into the model files, because every rig with the same bone names shares them.

import {
  AdditiveAnimationBlendMode,
  AnimationClip,
  Euler,
  type KeyframeTrack,
  MathUtils,
  Quaternion,
  QuaternionKeyframeTrack,
  VectorKeyframeTrack,
} from 'three';
import { createArray } from '../../../assets/math.ts';
import {
  type BoneTransform,
  type IdleOscillation,
  isAnkle,
  type KeyframeClip,
  type KeyframePose,
} from '../../../assets/models/animation/clip.ts';
import type { Bone } from '../../../assets/models/format.ts';

/** In radians. Each bone's idle oscillation lags the previous bone's by this much. */
const PHASE_LAG_PER_BONE = 0.45;
/** A foot's offset halfway through a step. */
const MID_STEP_OFFSET: BoneTransform = [0, 0, 0, 0, 0.2];
/** Tracks are linear, so they follow a curve by this many samples. */
const SAMPLES_PER_PERIOD = 32;
const SAMPLES_PER_KEYFRAME = 16;

type WeightedTransform = readonly [transform: BoneTransform | undefined, weight: number];
/** Returns the terms of a bone's transform at `time`. */
type BoneSampler = (time: number, name: string, boneIndex: number) => WeightedTransform[];

/** Returns a clip of one period. */
export function createIdleClip(
  bones: readonly Bone[],
  [period, pose]: IdleOscillation,
): AnimationClip {
  const times = createArray(SAMPLES_PER_PERIOD + 1, (i) => (period * i) / SAMPLES_PER_PERIOD);
  return createClip(bones, [pose], times, (time, name, boneIndex) => [
    [pose[name], Math.sin((2 * Math.PI * time) / period - PHASE_LAG_PER_BONE * boneIndex)],
  ]);
}

/** Returns a clip whose time is the progress from 0 to 1. It eases from each keyframe to the next. */
export function createActionClip(bones: readonly Bone[], keyframes: KeyframeClip): AnimationClip {
  const times = keyframes.flatMap(([end], index) =>
    createArray(SAMPLES_PER_KEYFRAME, (i) =>
      MathUtils.lerp(keyframes[index - 1]?.[0] ?? 0, end, (i + 1) / SAMPLES_PER_KEYFRAME),
    ),
  );
  const poses = keyframes.map(([, pose]) => pose);
  return createClip(bones, poses, [...new Set([0, ...times])], (time, name) => {
    const [start, from] = keyframes.findLast(([keyTime]) => keyTime <= time) ?? [0, {}];
    const [end, to] = keyframes.find(([keyTime]) => keyTime > time) ?? [2, from];
    const eased = MathUtils.smoothstep(time, start, end);
    const isStep = isAnkle(name) && from[name] !== to[name];
    return [
      [from[name], 1 - eased],
      [to[name], eased],
      [MID_STEP_OFFSET, isStep ? Math.sqrt(Math.sin(Math.PI * eased)) : 0],
    ];
  });
}

/** Has tracks for the bones that `poses` name. They bind to an object that has a `skeleton`. */
function createClip(
  bones: readonly Bone[],
  poses: readonly KeyframePose[],
  times: readonly number[],
  sampleBone: BoneSampler,
): AnimationClip {
  const tracks = bones.flatMap((bone, boneIndex): KeyframeTrack[] => {
    if (!poses.some((pose) => bone.name in pose)) return [];
    const getParent = ({ parent }: Bone) => bones[parent] as Bone;
    const height = (isAnkle(bone.name) ? getParent(getParent(bone)) : bone).position[1] as number;
    const orientation = new Quaternion().fromArray(bone.orientation).normalize();
    const inverseOrientation = orientation.clone().invert();
    const [rotation, euler] = [new Quaternion(), new Euler()];
    const [rotations, translations]: [number[], number[]] = [[], []];
    for (const time of times) {
      const terms = sampleBone(time, bone.name, boneIndex);
      const sumTerms = (component: number): number =>
        terms.reduce((sum, [transform, weight]) => sum + weight * (transform?.[component] ?? 0), 0);
      const getAngle = (component: number) => MathUtils.degToRad(sumTerms(component));
      rotation
        .setFromEuler(euler.set(getAngle(0), getAngle(1), getAngle(2), 'YXZ'))
        .premultiply(orientation)
        .multiply(inverseOrientation)
        .toArray(rotations, rotations.length);
      translations.push(height * sumTerms(3), height * sumTerms(4), height * sumTerms(5));
    }
    return [
      new QuaternionKeyframeTrack(`.bones[${boneIndex}].quaternion`, times, rotations),
      new VectorKeyframeTrack(`.bones[${boneIndex}].position`, times, translations),
    ];
  });
  return new AnimationClip('', times.at(-1), tracks, AdditiveAnimationBlendMode);
}
