import { bakeModels } from '../encode.ts';
import { buildSarcophagus, buildStatue } from './figures.ts';
import { buildAltar, buildChandelier, buildThrone } from './furniture.ts';
import { buildAnvil, buildCrucible, buildHoard } from './metalwork.ts';
import { buildColumn, buildCrystals, buildFountain, buildWaterfall } from './stonework.ts';

const SCENERY_BUILDERS = {
  statue: buildStatue,
  throne: buildThrone,
  altar: buildAltar,
  fountain: buildFountain,
  column: buildColumn,
  sarcophagus: buildSarcophagus,
  crystals: buildCrystals,
  waterfall: buildWaterfall,
  crucible: buildCrucible,
  anvil: buildAnvil,
  hoard: buildHoard,
  chandelier: buildChandelier,
};

/** A piece is mostly seen from across a hall, so each has a far level of detail. */
const LOD_OPTIONS = { triangleThreshold: 400, maxError: 0.016 };

export default () => bakeModels(SCENERY_BUILDERS, LOD_OPTIONS);
