import { bakeTextureSet } from '../bake-set.ts';
import { paintForgeFloor } from './forge-floor.ts';
import { paintForgeTrim, paintForgeWall } from './forge-wall.ts';

export default () =>
  bakeTextureSet(
    'forge',
    { wall: paintForgeWall, floor: paintForgeFloor, trim: paintForgeTrim },
    { slopeLevels: 2, sharpening: 0.5, quality: 48 },
  );
