import { Terrain } from '../../core/grid/grid.ts';
import { toGroundCell } from '../../core/world/ground.ts';

/** The characters of a floor's `map`, as the writer gives them. */
export const MAP_SYMBOLS = [
  { symbol: '#', name: 'wall', cell: Terrain.Wall },
  { symbol: '.', name: 'floor', cell: Terrain.Floor },
  { symbol: 'S', name: 'secret passage', cell: Terrain.Secret },
  { symbol: '~', name: 'water', cell: toGroundCell('water') },
  { symbol: '=', name: 'lava', cell: toGroundCell('lava') },
  { symbol: ':', name: 'chasm', cell: toGroundCell('chasm') },
] as const;

/** "# (wall), . (floor), … or : (chasm)" */
export const MAP_SYMBOL_LIST = MAP_SYMBOLS.map(({ symbol, name }) => `${symbol} (${name})`)
  .join(', ')
  .replace(/, (?!.*,)/, ' or ');
