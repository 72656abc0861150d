import { buildBook } from './props/book.ts';
import { buildChest } from './props/chest.ts';
import { buildCrystalOrb } from './props/crystal-orb.ts';
import { buildDoor } from './props/door.ts';
import { buildEntrance } from './props/entrance.ts';
import { buildExit } from './props/exit.ts';
import { buildFlares } from './props/flares.ts';
import { buildGem } from './props/gem.ts';
import { buildGold } from './props/gold.ts';
import { buildKey } from './props/key.ts';
import { buildOrbOfZot } from './props/orb-of-zot.ts';
import { buildPedestal } from './props/pedestal.ts';
import { buildPool } from './props/pool.ts';
import { buildRunestaff } from './props/runestaff.ts';
import { buildSconce } from './props/sconce.ts';
import { buildSinkhole } from './props/sinkhole.ts';
import { buildStairsDown } from './props/stairs-down.ts';
import { buildStairsUp } from './props/stairs-up.ts';
import { buildCairn, buildCushionStand, buildGemStand, buildKeg } from './props/supports.ts';
import { buildTreasure } from './props/treasure.ts';
import { buildWarp } from './props/warp.ts';
import { buildBlueFlame } from './relics/blue-flame.ts';
import { buildGreenGem } from './relics/green-gem.ts';
import { buildNornStone } from './relics/norn-stone.ts';
import { buildOpalEye } from './relics/opal-eye.ts';
import { buildPalantir } from './relics/palantir.ts';
import { buildPalePearl } from './relics/pale-pearl.ts';
import { buildRubyRed } from './relics/ruby-red.ts';
import { buildSilmaril } from './relics/silmaril.ts';

/** The builder of each prop, keyed by model name. */
export const PROP_BUILDERS = {
  book: buildBook,
  cairn: buildCairn,
  chest: buildChest,
  'crystal-orb': buildCrystalOrb,
  'cushion-stand': buildCushionStand,
  door: buildDoor,
  entrance: buildEntrance,
  exit: buildExit,
  flares: buildFlares,
  gem: buildGem,
  'gem-stand': buildGemStand,
  gold: buildGold,
  keg: buildKeg,
  key: buildKey,
  'orb-of-zot': buildOrbOfZot,
  pedestal: buildPedestal,
  pool: buildPool,
  runestaff: buildRunestaff,
  sconce: buildSconce,
  sinkhole: buildSinkhole,
  'stairs-down': buildStairsDown,
  'stairs-up': buildStairsUp,
  treasure: buildTreasure,
  warp: buildWarp,
  'blue-flame': buildBlueFlame,
  'green-gem': buildGreenGem,
  'norn-stone': buildNornStone,
  'opal-eye': buildOpalEye,
  palantir: buildPalantir,
  'pale-pearl': buildPalePearl,
  'ruby-red': buildRubyRed,
  silmaril: buildSilmaril,
};
