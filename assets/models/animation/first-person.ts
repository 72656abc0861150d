import {
  type AnimationSet,
  type BoneTransform,
  IMPACT_FRACTION,
  type KeyframePose,
} from './clip.ts';

const createWristPose = (transform: BoneTransform): KeyframePose => ({ 'right wrist': transform });

/** The forearm is rigid, so every pose must keep its far end out of the view. */
export const HAND_ANIMATIONS: AnimationSet = {
  idle: [
    [3.1, createWristPose([1, 0, 0])],
    [4.7, createWristPose([0, 0, 1.2])],
  ],
  clips: {
    /**
     * A diagonal cut. `IMPACT_FRACTION` is about midway between two keyframes, so the weapon is at its
     * fastest when it crosses the center of the view.
     */
    attack: [
      [IMPACT_FRACTION - 0.22, createWristPose([17, 12, -31, 0.1, 0.26, 0.02])],
      [IMPACT_FRACTION + 0.16, createWristPose([30, -20, 72, -1.4, -0.04, -0.2])],
      [1, {}],
    ],
    /** A straight blow with the fist. */
    lunge: [
      [0.3, createWristPose([8, 0, -8, 0.06, 0.04, 0.14])],
      [IMPACT_FRACTION, createWristPose([10, -14, 20, -0.6, 0.14, -0.3])],
      [1, {}],
    ],
    /** Extends the hand, to use, throw or cast. */
    reach: [
      [0.2, createWristPose([10, 0, 0, 0, 0.04, 0.08])],
      [IMPACT_FRACTION, createWristPose([2, -6, 6, -0.3, 0.06, -0.26])],
      [1, {}],
    ],
    /** Holds the weapon across the view, to block. */
    dodge: [
      [0.15, createWristPose([26, -32, 52, -0.2, 0.08, -0.04])],
      [0.5, createWristPose([28, -28, 44, -0.14, 0.04, 0.02])],
      [1, {}],
    ],
    hurt: [
      [0.2, createWristPose([14, 0, -14, 0.05, -0.08, 0.06])],
      [1, {}],
    ],
    die: [[0.6, createWristPose([-30, 0, -50, 0.2, -0.9])]],
  },
};
