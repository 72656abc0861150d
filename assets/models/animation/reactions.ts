import { createSymmetricPose, type KeyframeClip, type KeyframePose } from './clip.ts';

const FLINCH: KeyframePose = {
  hips: [-3, 0, 2, 0, -0.1, -0.22],
  chest: [-13, 14, 6],
  neck: [-8, 0, 0],
  head: [-18, 20, 10],
  jaw: [18, 0, 0],
  tail: [20, 15, 0],
  ...createSymmetricPose('shoulder', [-15, 0, -22]),
  ...createSymmetricPose('wing', [0, 28, -8]),
};

export const HURT: KeyframeClip = [
  [0.2, FLINCH],
  [0.65, { hips: [2, 0, 0, 0, -0.03, -0.1], chest: [7, -4, -2], head: [10, -8, -4] }],
  [1, {}],
];

const DUCK: KeyframePose = {
  hips: [0, 0, -9, 0.42, -0.14, -0.15],
  chest: [-6, -12, -14],
  head: [0, 0, 16],
  tail: [0, 25, 0],
  'left ankle': [0, 0, 0, 0.5, 0, -0.1],
  ...createSymmetricPose('wing', [0, -15, -10]),
};

export const DODGE: KeyframeClip = [
  [0.25, DUCK],
  [0.5, DUCK],
  [1, {}],
];

const createRoarPose = (headDegrees: number): KeyframePose => ({
  hips: [2, 0, 0, 0, -0.06, 0.04],
  chest: [-7, 0, 0],
  neck: [8, 0, 0],
  head: [-14, headDegrees, headDegrees],
  jaw: [22, 0, 0],
  tail: [15, headDegrees, 0],
  ...createSymmetricPose('shoulder', [-15, -10, -24]),
  ...createSymmetricPose('wing', [0, -10, -14]),
});

export const ROAR: KeyframeClip = [
  [
    0.2,
    {
      chest: [7, 0, 0],
      head: [10, 0, 0],
      jaw: [-10, 0, 0],
      ...createSymmetricPose('wing', [0, 20, 8]),
    },
  ],
  [0.45, createRoarPose(-8)],
  [0.72, createRoarPose(8)],
  [1, {}],
];

const createStrugglePose = (sign: number): KeyframePose => ({
  chest: [4, 12 * sign, 7 * sign],
  head: [-8, -20 * sign, -6 * sign],
  jaw: [12, 0, 0],
  tail: [0, 20 * sign, 0],
  ...createSymmetricPose('shoulder', [0, 0, 8 * sign]),
  ...createSymmetricPose('wing', [0, 10 * sign, 0]),
});

export const STRUGGLE: KeyframeClip = [
  [0.25, createStrugglePose(1)],
  [0.65, createStrugglePose(-1)],
  [1, {}],
];

export const NOD: KeyframeClip = [
  [
    0.45,
    {
      chest: [14, 0, 0],
      head: [20, 0, 0],
      jaw: [-12, 0, 0],
      ...createSymmetricPose('wing', [0, 18, 8]),
    },
  ],
  [1, {}],
];

/** Keyframes: flinch, sag, fall with one bounce, rest. */
const createDeathClip = (
  sagging: KeyframePose,
  lying: KeyframePose,
  bounce: KeyframePose,
): KeyframeClip => [
  [0.14, FLINCH],
  [0.4, sagging],
  [0.62, lying],
  [0.7, { ...lying, ...bounce }],
  [0.8, lying],
  [1, lying],
];

/** A biped's knees buckle and it falls on its side, facing the player. */
export const TOPPLE = createDeathClip(
  {
    hips: [4, 0, -14, -0.05, -0.26, -0.3],
    chest: [14, 0, -8],
    head: [-12, 0, 14],
    jaw: [14, 0, 0],
    ...createSymmetricPose('shoulder', [25, 0, 10]),
    ...createSymmetricPose('elbow', [35, 0, 0]),
    ...createSymmetricPose('hip', [-42, 0, 0]),
    ...createSymmetricPose('knee', [85, 0, 0]),
    ...createSymmetricPose('wing', [0, -10, 25]),
  },
  {
    hips: [-82, -62, -8, -0.35, -0.76, -0.2],
    chest: [-12, 0, 0],
    head: [-8, 45, -8],
    jaw: [12, 0, 0],
    'right shoulder': [25, -25, 0],
    'right elbow': [45, 0, 0],
    'left shoulder': [20, 25, -5],
    'left elbow': [45, 0, 0],
    'right hip': [-45, 0, 8],
    'right knee': [70, 0, 0],
    'left hip': [-14, 0, 0],
    ...createSymmetricPose('wing', [20, 0, 25]),
  },
  { chest: [0, 0, 0], head: [10, 35, 0] },
);

/** A perched creature falls off its perch, which does not move. */
export const TUMBLE: KeyframeClip = TOPPLE.map(([fraction, pose]) => [
  fraction,
  fraction > 0.5
    ? { ...pose, hips: [-88, -70, -8, 0.7, -0.8, 0.2] }
    : fraction > 0.2
      ? { ...pose, hips: [10, 0, -35, 0.4, 0, 0.25] }
      : pose,
]);

const SPRAWLED: KeyframePose = {
  jaw: [-6, 0, 0],
  tail: [-10, 20, 0],
  ...createSymmetricPose('shoulder', [10, 0, -20]),
  ...createSymmetricPose('elbow', [50, 0, 0]),
  ...createSymmetricPose('wing', [25, 10, 42]),
};

const BUCKLED: KeyframePose = {
  hips: [8, 0, 6, 0, -0.18, -0.2],
  neck: [-12, 0, 0],
  head: [-22, 0, 0],
  jaw: [20, 0, 0],
  ...createSymmetricPose('hip', [-35, 0, -10]),
  ...createSymmetricPose('knee', [65, 0, 0]),
  ...createSymmetricPose('wing', [0, 0, -15]),
};

/** A quadruped's legs fold and it rolls onto its side. */
export const ROLL_OVER = createDeathClip(
  BUCKLED,
  {
    ...SPRAWLED,
    hips: [0, -12, 100, 0, -0.74, -0.2],
    neck: [10, 0, 0],
    head: [10, -10, 0],
    ...createSymmetricPose('hip', [-20, 0, 0]),
    ...createSymmetricPose('knee', [45, 0, 0]),
  },
  { neck: [10, 14, 0], ...createSymmetricPose('hip', [-25, 0, 0]) },
);

/** A large quadruped drops onto its belly, followed by its neck and wings. */
export const SLUMP = createDeathClip(
  BUCKLED,
  {
    ...SPRAWLED,
    hips: [10, 0, 10, 0, -0.55, -0.5],
    neck: [36, 0, 58],
    head: [-62, -10, -10],
    ...createSymmetricPose('hip', [-45, 0, -40]),
  },
  { neck: [32, 0, 52], ...createSymmetricPose('wing', [20, 10, 34]) },
);
