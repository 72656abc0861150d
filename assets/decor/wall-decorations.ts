import type { Rgb } from '../lighting-presets.ts';
import type { Triple } from '../math.ts';
import type { DecorImageName } from './atlas.ts';
import {
  createFloorModel,
  createFloorQuad,
  createLight,
  createModel,
  createPerpendicularQuads,
  createWallQuad,
  type Decoration,
  type DecorNiche,
  NICHE_DEPTH,
} from './decoration.ts';

// Wall decorations. The camera passes 0.14 from a wall, so anything deeper must be below it.

const ALCOVE: DecorNiche = {
  kind: 'niche',
  halfWidth: 0.16,
  sillHeight: 0.22,
  springHeight: 0.5,
  archRise: 0.16,
};
const BURIAL_NICHE: DecorNiche = {
  kind: 'niche',
  halfWidth: 0.31,
  sillHeight: 0.24,
  springHeight: 0.48,
  archRise: 0.14,
};
const LOCULI: DecorNiche = {
  kind: 'niche',
  halfWidth: 0.35,
  sillHeight: 0.19,
  springHeight: 0.68,
  archRise: 0.04,
};
const CULVERT: DecorNiche = {
  kind: 'niche',
  halfWidth: 0.22,
  sillHeight: 0.115,
  springHeight: 0.3,
  archRise: 0.2,
};

/** A quad that fills `niche`, at `depth` behind the wall surface. */
const createNicheQuad = (image: DecorImageName, niche: DecorNiche, depth: number, style = {}) => {
  const top = niche.springHeight + niche.archRise;
  return createWallQuad(
    image,
    [0, (niche.sillHeight + top) / 2, -depth],
    [2 * niche.halfWidth, top - niche.sillHeight],
    style,
  );
};

const CANDLELIGHT: Rgb = [3, 1.4, 0.36];

export const createHalo = ([x, y, z]: Triple, color: Rgb, size: number): Decoration => {
  const style = { color, emissive: 1, isAdditive: true };
  return [
    createWallQuad('soft-disc', [x, y, z], [size, size], style),
    ...createPerpendicularQuads('soft-disc', [x, y, z], [size, size], style),
  ];
};

export const SHRINE: Decoration = [
  ALCOVE,
  createModel('candles', [0, ALCOVE.sillHeight, -0.06]),
  ...createHalo([0, 0.36, -0.02], [0.42, 0.24, 0.07], 0.3),
  createLight([0, 0.38, 0.04], CANDLELIGHT, 1.5),
];

export const URN_NICHE: Decoration = [ALCOVE, createModel('urns', [0, ALCOVE.sillHeight, -0.07])];
export const STATUE_NICHE: Decoration = [
  ALCOVE,
  createModel('mourner', [0, ALCOVE.sillHeight, -0.06], 0.4),
];
export const BURIAL: Decoration = [
  BURIAL_NICHE,
  createModel('skeleton', [0, BURIAL_NICHE.sillHeight, -0.06]),
];

const UPPER_SHELF_HEIGHT = 0.47;
const SHELVES: Decoration = [
  LOCULI,
  createNicheQuad('grate', LOCULI, NICHE_DEPTH - 0.01, { color: [0, 0, 0] }),
  createModel('shelf', [0, UPPER_SHELF_HEIGHT - 0.035, -0.085]),
];
export const BURIAL_SHELVES: Decoration = [
  ...SHELVES,
  createModel('skeleton', [0, UPPER_SHELF_HEIGHT, -0.05], 1.15),
  createModel('urns', [0.15, LOCULI.sillHeight, -0.07]),
];
export const CANDLELIT_SHELVES: Decoration = [
  ...SHELVES,
  createModel('skeleton', [0, LOCULI.sillHeight, -0.05], 1.15),
  createModel('candles', [0.1, UPPER_SHELF_HEIGHT, -0.06]),
  ...createHalo([0.1, 0.6, -0.02], [0.42, 0.24, 0.07], 0.3),
  createLight([0.1, 0.6, 0.06], CANDLELIGHT, 1.7),
];

const createBarredNiche = (niche: DecorNiche): Decoration => [
  niche,
  createNicheQuad('grate', niche, NICHE_DEPTH - 0.01, { color: [0, 0, 0] }),
  createNicheQuad('bars', niche, 0.02),
];

export const CELL_WINDOW = createBarredNiche(ALCOVE);
export const DRAIN: Decoration = [
  ...createBarredNiche(CULVERT),
  createFloorQuad('puddle', [0, 0.22], [0.8, 0.55], { isReflective: true }),
];

export const FURNACE: Decoration = [
  CULVERT,
  createNicheQuad('coals', CULVERT, 0.07, { emissive: 1 }),
  createNicheQuad('bars', CULVERT, 0.02, { color: [0.5, 0.3, 0.2] }),
  createLight([0, 0.24, 0.14], [10, 2.6, 0.4], 2.1),
];

export const OUTFALL: Decoration = [
  createModel('spout', [0, 0.58, 0]),
  createWallQuad('trickle', [0, 0.28, 0.04], [0.36, 0.56], { emissive: 0.25 }),
  createFloorQuad('puddle', [0, 0.2], [0.7, 0.5], { isReflective: true }),
];

export const createBanner = (image: DecorImageName): Decoration => [
  createWallQuad(image, [0, 0.46, 0.034], [0.38, 0.6]),
];
export const createLongBanner = (image: DecorImageName): Decoration => [
  createWallQuad(image, [0, 0.92, 0.03], [0.6, 1.02]),
];

export const MANACLES: Decoration = [createWallQuad('manacles', [0, 0.5, 0.012], [0.48, 0.48])];
export const PRISONER: Decoration = [
  ...MANACLES,
  ...createFloorModel('bones', [0, 0.15], [0.6, 0.3]),
];
export const EPITAPH: Decoration = [createWallQuad('tablet', [0, 0.44, 0.012], [0.4, 0.52])];
export const TALL_IVY: Decoration = [createWallQuad('ivy', [0, 1, 0.03], [0.86, 1.2])];

export const BARREL: Decoration = createFloorModel('barrel', [0.24, 0.14], [0.42, 0.42]);

export const SMITHY: Decoration = createFloorModel('anvil', [0.2, 0.22], [0.4, 0.24], 1.1);

/** These two stand on the ossuary's ledge. */
export const SKULL_PILE: Decoration = [createModel('skull-pile', [-0.18, 0.125, 0.06])];
export const CANDLES: Decoration = [
  createModel('candles', [0.12, 0.125, 0.05], 1.15),
  ...createHalo([0.12, 0.27, 0.08], [0.36, 0.2, 0.06], 0.3),
  createLight([0.1, 0.3, 0.18], CANDLELIGHT, 1.6),
];

/** The cave's floor may be flooded, so the stalks start below it. */
export const createFungus = (scale: number): Decoration => [
  createModel('toadstools', [-0.1, -0.035, 0.04], scale),
  createLight([-0.1, 0.2 * scale, 0.1], [0.1 * scale, 1.1 * scale, scale], 1.9),
];
