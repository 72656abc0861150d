import type { Rgb } from '../lighting-presets.ts';
import type { Pair, Triple } from '../math.ts';
import type { DecorImageName } from './atlas.ts';
import type { DecorPropName } from './props.ts';
import type { FurnitureName } from './rooms/furniture.ts';

// A decoration's local space is relative to one side of a cell, viewed facing that side. The origin
// is the center of the wall's base; +x is right, +y is up and +z points away from the wall. The
// cell's center is at z = 0.5.

interface QuadStyle {
  readonly color?: Rgb;
  /** Emissive strength, from 0 to 1. */
  readonly emissive?: number;
  /** Uses additive blending, so it occludes nothing. */
  readonly isAdditive?: boolean;
  /** Lies on the floor and reflects the room. */
  readonly isReflective?: boolean;
}

/** An alpha-blended quad. `right` and `up` are the vectors from its center to its edges. */
export interface DecorQuad extends QuadStyle {
  readonly kind: 'quad';
  readonly image: DecorImageName;
  readonly position: Triple;
  readonly right: Triple;
  readonly up: Triple;
}

export interface DecorModel {
  readonly kind: 'model';
  readonly prop: DecorPropName | FurnitureName;
  readonly position: Triple;
  readonly scale: number;
  readonly rotation: number;
}

/** An arched recess. Its sides run from `sillHeight` to `springHeight`, where the arch starts. */
export interface DecorNiche {
  readonly kind: 'niche';
  readonly halfWidth: number;
  readonly sillHeight: number;
  readonly springHeight: number;
  readonly archRise: number;
}

export interface DecorLight {
  readonly kind: 'light';
  readonly position: Triple;
  readonly color: Rgb;
  readonly range: number;
}

/** An opening in the ceiling, with its beam of daylight. */
interface DecorShaft {
  readonly kind: 'shaft';
}

export type Decoration = readonly (DecorQuad | DecorModel | DecorNiche | DecorLight | DecorShaft)[];

/**
 * The candidates for one kind of location, and the probability that such a location is decorated.
 */
export interface DecorSlot {
  readonly probability: number;
  readonly decorations: readonly Decoration[];
}

/** The decoration slots of one environment. */
export type DecorSet = Readonly<
  Record<'wall' | 'hallWall' | 'floor' | 'vault' | 'roof' | 'corner', DecorSlot>
>;

/** At a greater depth, niches on two faces of one block would intersect. */
export const NICHE_DEPTH = 0.17;

export const createQuad = (
  image: DecorImageName,
  position: Triple,
  right: Triple,
  up: Triple,
  style: QuadStyle = {},
): DecorQuad => ({ kind: 'quad', image, position, right, up, ...style });

export const createWallQuad = (
  image: DecorImageName,
  position: Triple,
  [width, height]: Pair,
  style?: QuadStyle,
): DecorQuad => createQuad(image, position, [width / 2, 0, 0], [0, height / 2, 0], style);

export const createFloorQuad = (
  image: DecorImageName,
  [x, z]: Pair,
  [width, depth]: Pair,
  style?: QuadStyle,
): DecorQuad => createQuad(image, [x, 0.004, z], [width / 2, 0, 0], [0, 0, -depth / 2], style);

/** Two back-to-back quads perpendicular to the wall, visible along a corridor. */
export const createPerpendicularQuads = (
  image: DecorImageName,
  position: Triple,
  [width, height]: Pair,
  style?: QuadStyle,
): DecorQuad[] =>
  [1, -1].map((sign) =>
    createQuad(image, position, [0, 0, (sign * width) / 2], [0, height / 2, 0], style),
  );

/** Four quads in a cross, visible from every side. */
export const createCrossedQuads = (
  image: DecorImageName,
  position: Triple,
  [width, height]: Pair,
  style?: QuadStyle,
): DecorQuad[] => [
  ...createPerpendicularQuads(image, position, [width, height], style),
  ...[1, -1].map((sign) => createWallQuad(image, position, [sign * width, height], style)),
];

export const createModel = (
  prop: DecorModel['prop'],
  position: Triple,
  scale = 1,
  rotation = 0,
): DecorModel => ({
  kind: 'model',
  prop,
  position,
  scale,
  rotation,
});

/** A model on the floor, with a blob shadow of `shadowSize` (width, depth). */
export const createFloorModel = (
  prop: DecorModel['prop'],
  [x, z]: Pair,
  shadowSize: Pair,
  scale = 1,
  rotation = 0,
): Decoration => [
  createModel(prop, [x, 0, z], scale, rotation),
  createFloorQuad('soft-disc', [x, z], shadowSize, { color: [0, 0, 0] }),
];

export const createLight = (position: Triple, color: Rgb, range: number): DecorLight => ({
  kind: 'light',
  position,
  color,
  range,
});
