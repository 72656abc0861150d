import { bakeTextureSet } from '../bake-set.ts';
import { paintCaveTrim } from './cave-trim.ts';
import { paintCaveFloor, paintCaveWall } from './rock.ts';

export default () =>
  bakeTextureSet(
    'cistern',
    { wall: paintCaveWall, floor: paintCaveFloor, trim: paintCaveTrim },
    { slopeLevels: 2, sharpening: 0.6, quality: 44 },
  );
