import { bakeModels } from '../encode.ts';
import { buildBars, buildBlock, buildGate, buildPlainDoor } from './barriers.ts';
import { buildFireFlask, buildPotion, buildStone, buildWebScroll } from './consumables.ts';
import { buildBrazierEmbers, buildFireEmbers, buildStandingBrazier } from './fire.ts';
import { buildLock, buildShapedKey } from './locks.ts';
import { buildExitArch, buildExitLight, buildTeleporter, buildTeleporterLight } from './portals.ts';
import {
  buildButtonBase,
  buildButtonCap,
  buildButtonLight,
  buildLeverBase,
  buildLeverHandle,
  buildLeverLight,
  buildPlateBase,
  buildPlateLight,
  buildPlateSlab,
} from './switches.ts';
import {
  buildLauncher,
  buildLauncherLight,
  buildPit,
  buildSpikes,
  buildSpikesBase,
  buildTrapdoor,
} from './traps.ts';
import { buildNote, buildParchment, buildWallCracks, buildWallRubble } from './walls.ts';
import { buildArrow, buildDart, buildHook, buildShield, buildSword } from './weapons.ts';

/** The builder of each model that only adventures use, keyed by model name. */
const ADVENTURE_BUILDERS = {
  'plain-door': buildPlainDoor,
  'round-lock': () => buildLock('round'),
  'square-lock': () => buildLock('square'),
  'triangle-lock': () => buildLock('triangle'),
  gate: buildGate,
  bars: buildBars,
  block: buildBlock,
  'lever-base': buildLeverBase,
  'lever-handle': buildLeverHandle,
  'lever-light': buildLeverLight,
  'button-base': buildButtonBase,
  'button-cap': buildButtonCap,
  'button-light': buildButtonLight,
  'plate-base': buildPlateBase,
  'plate-slab': buildPlateSlab,
  'plate-light': buildPlateLight,
  pit: buildPit,
  trapdoor: buildTrapdoor,
  'spikes-base': buildSpikesBase,
  spikes: buildSpikes,
  launcher: buildLauncher,
  'launcher-light': buildLauncherLight,
  teleporter: buildTeleporter,
  'teleporter-light': buildTeleporterLight,
  'exit-arch': buildExitArch,
  'exit-light': buildExitLight,
  'standing-brazier': buildStandingBrazier,
  'brazier-embers': buildBrazierEmbers,
  'fire-embers': buildFireEmbers,
  'wall-cracks': buildWallCracks,
  'wall-rubble': buildWallRubble,
  note: buildNote,
  parchment: buildParchment,
  stone: buildStone,
  potion: buildPotion,
  'fire-flask': buildFireFlask,
  'web-scroll': buildWebScroll,
  'round-key': () => buildShapedKey('round'),
  'square-key': () => buildShapedKey('square'),
  'triangle-key': () => buildShapedKey('triangle'),
  sword: buildSword,
  shield: buildShield,
  hook: buildHook,
  dart: buildDart,
  arrow: buildArrow,
};

export default () => bakeModels(ADVENTURE_BUILDERS);
