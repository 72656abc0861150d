import { BoxGeometry, BufferAttribute, InstancedBufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { EntityAppearance } from '../../../assets/entity-appearance.ts';
import type { Rgb } from '../../../assets/lighting-presets.ts';

type PlaceholderBox = readonly [width: number, height: number, depth: number, x: number, y: number];

/** Boxes of one color, drawn instead of a model that has not loaded. */
export interface ModelPlaceholder {
  readonly boxes: readonly PlaceholderBox[];
  readonly color: Rgb;
}

const GREY: Rgb = [0.5, 0.48, 0.45];
const PLANK_OFFSETS = [-0.4, -0.2, 0, 0.2, 0.4];
const KEY_BOXES: readonly PlaceholderBox[] = [
  [0.09, 0.09, 0.02, 0, 0.08],
  [0.022, 0.17, 0.02, 0, -0.05],
  [0.04, 0.02, 0.02, 0.03, -0.08],
  [0.04, 0.02, 0.02, 0.03, -0.125],
];

export const DOOR_PLACEHOLDER: ModelPlaceholder = {
  boxes: [
    ...PLANK_OFFSETS.map((x): PlaceholderBox => [0.17, 1.3, 0.06, x, 0.65]),
    [1, 0.07, 0.12, 0, 0.3],
    [1, 0.07, 0.12, 0, 0.9],
  ],
  color: [0.75, 0.48, 0.24],
};

export function createPlaceholder(
  entityKind: string,
  appearance: EntityAppearance,
): ModelPlaceholder {
  const { glintColor: color = GREY, centerHeight = 0.1, restHeight } = appearance;
  if (entityKind === 'key') return { boxes: KEY_BOXES, color };
  if (restHeight === centerHeight) return { boxes: [[0.12, 0.12, 0.12, 0, 0]], color };
  return { boxes: [[0.36, 1.6 * centerHeight, 0.26, 0, 0.8 * centerHeight]], color };
}

/** Has the attributes that `ModelMaterial` reads. */
export function createPlaceholderGeometry({
  boxes,
  color,
}: ModelPlaceholder): InstancedBufferGeometry {
  const { attributes, index } = mergeGeometries(
    boxes.map(([width, height, depth, x, y]) =>
      new BoxGeometry(width, height, depth).translate(x, y, 0),
    ),
  );
  const { position, normal } = attributes;
  const values = Array.from({ length: position?.count ?? 0 }, () => [...color, 0]);
  const colorFinish = new BufferAttribute(new Float32Array(values.flat()), 4);
  return Object.assign(new InstancedBufferGeometry(), {
    attributes: { position, normal, colorFinish, restPosition: position },
  }).setIndex(index);
}
