import { buildAnvil, buildBarrel, buildBrazier, buildSpout } from './props/furniture.ts';
import { buildChandelier, buildCrucible } from './props/hanging.ts';
import {
  buildBones,
  buildFallenBlocks,
  buildRubble,
  buildShelf,
  buildSkeleton,
  buildSkullPile,
  buildToadstools,
} from './props/remains.ts';
import { buildCandles, buildMourner, buildUrns } from './props/tomb.ts';

/**
 * Each model stands on its origin and faces +z. Many can be visible, so the limit is 300 triangles.
 */
export const DECOR_PROP_BUILDERS = {
  anvil: buildAnvil,
  barrel: buildBarrel,
  bones: buildBones,
  brazier: buildBrazier,
  candles: buildCandles,
  chandelier: buildChandelier,
  crucible: buildCrucible,
  'fallen-blocks': buildFallenBlocks,
  mourner: buildMourner,
  rubble: buildRubble,
  shelf: buildShelf,
  skeleton: buildSkeleton,
  'skull-pile': buildSkullPile,
  spout: buildSpout,
  toadstools: buildToadstools,
  urns: buildUrns,
};

export type DecorPropName = keyof typeof DECOR_PROP_BUILDERS;
