// The map symbols of mechanisms. They are shapes, so that their state is legible at any scale.

import type { EntityKind } from '../../core/world/entity-kinds.ts';
import type { Ground } from '../../core/world/ground.ts';
import { type WorldObject, willStrike } from '../../core/world/world-object.ts';

/** A color, then a center and a size as fractions of a square. (0, 0) is its center and -y is up. */
export type ShapeRect = readonly [color: string, x: number, y: number, w: number, h: number];

const IRON = '#23262e';
const PLINTH_COLOR = '#454b5c';
const WOOD = '#7a4420';
const BLACK = '#060508';
const RED = '#e0301e';
const DROP_COLOR = '#7fd4ff';
const ON = '#5dff9b';
const OFF = '#ffb347';

export const getStateColor = ({ isActive }: WorldObject): string => (isActive ? ON : OFF);

const createSwitchMount = (object: WorldObject): ShapeRect[] => [
  [IRON, 0, -0.4, 0.8, 0.2],
  [getStateColor(object), 0, -0.41, 0.7, 0.12],
];

/** A downward arrow: a shaft, and a head of rows that are too thin to show as steps. */
const DROP_ARROW: readonly ShapeRect[] = [
  [DROP_COLOR, 0, -0.12, 0.16, 0.24],
  ...Array.from({ length: 10 }, (_, row): ShapeRect => {
    return [DROP_COLOR, 0, 0.02 + 0.028 * row, 0.52 - 0.054 * row, 0.05];
  }),
];

const createHole = ({ isDrop }: WorldObject): ShapeRect[] => [
  ['#4a3f31', 0, 0, 0.92, 0.92],
  [BLACK, 0, 0.03, 0.8, 0.74],
  ...(isDrop ? DROP_ARROW : []),
];

/** Each has its own pattern, so that color is not the only difference. */
export const GROUND_SHAPES: Readonly<Record<Ground, readonly ShapeRect[]>> = {
  water: [
    ['#3f84ad', 0, 0, 1, 1],
    ['#a9dcf2', -0.15, -0.2, 0.4, 0.06],
    ['#a9dcf2', 0.15, 0.2, 0.4, 0.06],
  ],
  lava: [
    ['#f26a12', 0, 0, 1, 1],
    ['#6e1605', -0.2, -0.18, 0.34, 0.3],
    ['#6e1605', 0.22, 0.24, 0.26, 0.22],
  ],
  chasm: [[BLACK, 0, 0, 1, 1]],
};

/** An octagonal plinth, under the icon of a set piece that blocks its square. */
export const PLINTH_SHAPE: readonly ShapeRect[] = [
  [PLINTH_COLOR, 0, 0, 0.94, 0.7],
  [PLINTH_COLOR, 0, 0, 0.7, 0.94],
];

/** The posts of an open doorway that has no door. */
export const ARCHWAY_SHAPE: readonly ShapeRect[] = [-0.4, 0.4].map((x) => [
  PLINTH_COLOR,
  x,
  0,
  0.2,
  0.36,
]);

/** Each is drawn for a mechanism on the north wall, or across a passage that runs north. */
export const MECHANISM_SHAPES: Partial<
  Record<EntityKind | 'steps', (object: WorldObject) => ShapeRect[]>
> = {
  door: ({ isActive }) =>
    isActive
      ? [-0.43, 0.43].map((x) => [WOOD, x, 0, 0.14, 0.34])
      : [
          [IRON, 0, 0, 1, 0.44],
          [WOOD, 0, 0, 0.92, 0.32],
        ],
  gate({ isActive, isFixed }) {
    if (isActive) return [-0.43, 0.43].map((x) => [ON, x, 0, 0.14, 0.3]);
    const createBars = (color: string): ShapeRect[] =>
      [-0.36, -0.12, 0.12, 0.36].map((x) => [color, x, 0, 0.12, 0.3]);
    return isFixed
      ? [[IRON, 0, 0, 1, 0.08], ...createBars(IRON)]
      : [[IRON, 0, 0, 1, 0.4], ...createBars(OFF)];
  },
  steps: () => [0, 1, 2, 3].map((step) => [IRON, 0, 0.33 - 0.22 * step, 0.86 - 0.16 * step, 0.08]),
  daylight: () => [['#fffbe070', 0, 0, 0.7, 0.7]],
  lever: createSwitchMount,
  button: createSwitchMount,
  launcher: ({ turnsLeft }) => [
    [IRON, 0, -0.4, 0.6, 0.2],
    [turnsLeft === 1 ? RED : IRON, 0, -0.22, 0.18, 0.3],
  ],
  plate: (plate) => [
    [IRON, 0, 0, 0.94, 0.94],
    [getStateColor(plate), 0, 0, 0.86, 0.86],
    ['#6d6a66', 0, 0, 0.68, 0.68],
  ],
  block: () => [
    [IRON, 0, 0, 0.76, 0.76],
    ['#c4c8d0', 0, -0.08, 0.66, 0.5],
    ['#7d828e', 0, 0.25, 0.66, 0.16],
  ],
  pit: (pit) => (pit.isActive ? [['#8d919a', 0, 0, 0.84, 0.84]] : createHole(pit)),
  trapdoor: (trapdoor) =>
    trapdoor.isActive
      ? [...createHole(trapdoor), [WOOD, -0.4, 0, 0.12, 0.9], [WOOD, 0.4, 0, 0.12, 0.9]]
      : [
          [IRON, 0, 0, 0.88, 0.88],
          [WOOD, -0.2, 0, 0.35, 0.76],
          [WOOD, 0.2, 0, 0.35, 0.76],
        ],
  spikes: (spikes) =>
    [-0.28, 0, 0.28].flatMap((x) =>
      [-0.28, 0, 0.28].flatMap((y): ShapeRect[] =>
        willStrike(spikes)
          ? [
              [RED, x, y, 0.22, 0.22],
              ['#fff', x, y, 0.13, 0.13],
            ]
          : [[IRON, x, y, 0.1, 0.1]],
      ),
    ),
};
