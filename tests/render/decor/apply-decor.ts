import { DECOR_SETS } from '../../../assets/decor/decor-sets.ts';
import { DECOR_PROP_BUILDERS } from '../../../assets/decor/props.ts';
import { DUNGEON_LIGHTING } from '../../../assets/lighting-presets.ts';
import { createDecoratorFactory } from '../../../src/render/decor/cell-decorator.ts';
import { CAVE } from '../../../src/render/mesh/cave/cave.ts';
import { FORGE } from '../../../src/render/mesh/forge/forge.ts';
import { FORTRESS } from '../../../src/render/mesh/fortress/fortress.ts';
import { OSSUARY } from '../../../src/render/mesh/ossuary/ossuary.ts';

export const PROP_MODELS = new Map(
  Object.entries(DECOR_PROP_BUILDERS).map(([name, buildProp]) => [name, buildProp()]),
);

const createDecorator = createDecoratorFactory(
  new Map([...PROP_MODELS].map(([name, near]) => [name, { near }])),
);

export const CONSTRUCTIONS = { dungeon: FORTRESS, crypt: OSSUARY, cistern: CAVE, forge: FORGE };
export const ENVIRONMENT_IDS = Object.keys(CONSTRUCTIONS);

/** Gives the cells of `state` the construction and decor of `environment`, and returns `state`. */
export function applyEnvironment(state, environment, depth = 0) {
  const decorator = createDecorator(DECOR_SETS[environment], depth);
  state.cells.beginFrame(DUNGEON_LIGHTING, decorator, CONSTRUCTIONS[environment]);
  return state;
}
