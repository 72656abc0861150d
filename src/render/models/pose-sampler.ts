import {
  type AnimationAction,
  AnimationMixer,
  Bone,
  MathUtils,
  Matrix4,
  Object3D,
  Skeleton,
  Vector3,
} from 'three';
import { ANIMATION_SETS } from '../../../assets/models/animation/animation-sets.ts';
import {
  type AnimationSet,
  type ClipName,
  isAnkle,
} from '../../../assets/models/animation/clip.ts';
import type { Rig } from '../../../assets/models/format.ts';
import { createActionClip, createIdleClip } from './animation-clips.ts';
import { type PosedBone, solveLegIk } from './leg-ik.ts';

/** The clip that a model plays on top of its idle animation. `progress` is from 0 to 1. */
export interface ClipState {
  readonly clipName: ClipName;
  readonly progress: number;
}

/** One skinning matrix per bone. `vitality` falls from 1 to 0 during the `die` clip. */
export interface SkeletonPose {
  readonly matrices: readonly Matrix4[];
  readonly vitality: number;
}

/**
 * Poses a rig: an `AnimationMixer` adds a clip to the idle motion, then inverse kinematics plants
 * the feet. A pose depends only on the arguments, so every instance of a model shares one sampler.
 */
export class PoseSampler {
  private readonly rig: Rig;
  private readonly animationSet: AnimationSet;
  private readonly skeleton: Skeleton;
  private readonly root = new Object3D();
  private readonly mixer: AnimationMixer;
  private readonly restPositions: readonly Vector3[];
  private readonly idleActions: readonly AnimationAction[];
  private readonly clipActions = new Map<ClipName, AnimationAction>();

  constructor(rig: Rig) {
    this.rig = rig;
    this.animationSet = ANIMATION_SETS[rig.animationSet];
    const bones: Bone[] = [];
    for (const { parent, position } of rig.bones) {
      const bone = new Bone();
      bone.position.fromArray(position);
      (bones[parent] ?? this.root).attach(bone);
      bones.push(bone);
    }
    this.restPositions = bones.map(({ position }) => position.clone());
    this.skeleton = new Skeleton(bones);
    this.mixer = new AnimationMixer(Object.assign(this.root, { skeleton: this.skeleton }));
    this.idleActions = this.animationSet.idle.map((oscillation) =>
      this.mixer.clipAction(createIdleClip(rig.bones, oscillation)).play(),
    );
  }

  samplePose(seconds: number, clipState?: ClipState): SkeletonPose {
    const vitality = getVitality(clipState);
    for (const action of this.idleActions) {
      action.time = MathUtils.euclideanModulo(seconds, action.getClip().duration);
      action.weight = vitality;
    }
    for (const action of this.clipActions.values()) action.weight = 0;
    if (clipState)
      Object.assign(this.getClipAction(clipState.clipName), {
        time: clipState.progress,
        weight: 1,
      });
    this.mixer.update(0);
    this.root.updateMatrixWorld();

    const { bones, boneInverses } = this.skeleton;
    const posedBones = this.rig.bones.map((bone, i): PosedBone => {
      const { matrixWorld } = bones[i] as Bone;
      const matrix = new Matrix4().multiplyMatrices(matrixWorld, boneInverses[i] as Matrix4);
      return { bone, matrix };
    });
    for (const [i, ankle] of posedBones.entries()) {
      if (!isAnkle(ankle.bone.name)) continue;
      const knee = posedBones[ankle.bone.parent] as PosedBone;
      // An ankle's translation moves the foot's target, and not the bone.
      const footOffset = new Vector3().subVectors(
        (bones[i] as Bone).position,
        this.restPositions[i] as Vector3,
      );
      ankle.matrix.copy(knee.matrix);
      solveLegIk([posedBones[knee.bone.parent] as PosedBone, knee, ankle], footOffset, vitality);
    }
    return { matrices: posedBones.map(({ matrix }) => matrix), vitality };
  }

  private getClipAction(clipName: ClipName): AnimationAction {
    let action = this.clipActions.get(clipName);
    if (!action) {
      const clip = createActionClip(this.rig.bones, this.animationSet.clips[clipName] ?? []);
      action = this.mixer.clipAction(clip).play();
      this.clipActions.set(clipName, action);
    }
    return action;
  }
}

const getVitality = (clipState?: ClipState): number =>
  clipState?.clipName === 'die' ? 1 - MathUtils.smoothstep(clipState.progress, 0.3, 0.55) : 1;
