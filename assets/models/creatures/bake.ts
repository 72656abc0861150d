import { parse } from 'node:path';
import type { BufferGeometry } from 'three';
import { bakeModels } from '../encode.ts';
import { DEFAULT_LOD_OPTIONS, type LodOptions } from '../levels-of-detail.ts';

type CreatureBuilder = () => BufferGeometry;

const modules = import.meta.glob<Record<string, CreatureBuilder>>(['./*.ts', '!./bake.ts'], {
  eager: true,
});

/** Every other file in this directory exports one builder. Its file name is the creature's name. */
export const CREATURE_BUILDERS = Object.fromEntries(
  Object.entries(modules).map(([path, exports]) => [
    parse(path).name,
    Object.values(exports)[0] as CreatureBuilder,
  ]),
);

/** Each creature has its own draw call, so more levels add none. */
export const CREATURE_LOD_OPTIONS: LodOptions = {
  ...DEFAULT_LOD_OPTIONS,
  levels: [
    { errorFactor: 0.33, minFraction: 0.55 },
    { errorFactor: 0.6, minFraction: 0.2 },
    { errorFactor: 1.25, minFraction: 0.1 },
  ],
};

export default () => bakeModels(CREATURE_BUILDERS, CREATURE_LOD_OPTIONS);
