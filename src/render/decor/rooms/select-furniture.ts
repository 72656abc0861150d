import type { RoomThemes } from '../../../../assets/decor/rooms/room-themes.ts';
import { DIRECTIONS, type Point, reverseDirection } from '../../../core/grid/direction.ts';
import type { Furnishing } from '../../../core/world/level-view.ts';
import { CORNER_OFFSETS, hashCell } from '../../layout/cell-layout.ts';
import { getRoomOffset } from '../../layout/room-layout.ts';
import type { Torch } from '../../layout/torch-placement.ts';
import type { OrnamentPlacement } from '../select-ornaments.ts';

/** The probability that an empty room takes its environment's decor. */
const UNFURNISHED_PROBABILITY = 0.25;
const SALT = { unfurnished: 0, theme: 1, tall: 2, low: 3, island: 4, hanging: 5, center: 6 };

/**
 * Selects the furniture of `cell`, in the room that has `furnishing`. Returns undefined if the room
 * takes its environment's decor.
 */
export function selectFurniture(
  themes: RoomThemes,
  { content, seed }: Furnishing,
  cell: Point,
  torch: Torch | undefined,
): OrnamentPlacement[] | undefined {
  const getHash = (salt: number): number => hashCell({ x: seed, y: salt }, salt);
  const pickItem = <T>(items: readonly T[], salt: number, offset = 0): T =>
    items[(Math.floor(getHash(salt) * items.length) + offset) % items.length] as T;
  const candidates = themes[content] ?? themes.monster;
  if (!candidates || (content === 'empty' && getHash(SALT.unfurnished) < UNFURNISHED_PROBABILITY))
    return undefined;

  const theme = pickItem(candidates, SALT.theme);
  const [offsetX, offsetY] = [getRoomOffset(cell.x), getRoomOffset(cell.y)];
  if (offsetX === 0 && offsetY === 0)
    return [{ ornament: pickItem(theme.center, SALT.center), side: 0 }];
  const corner = CORNER_OFFSETS.findIndex(({ x, y }) => x === offsetX && y === offsetY);
  if (corner < 0) return [];

  // A corner's walls are on sides `corner` and `corner + 1`.
  const torchSide = torch ? DIRECTIONS.indexOf(reverseDirection(torch.facing)) : corner;
  const sides = {
    tall: torchSide === corner ? (corner + 1) % 4 : corner,
    low: torchSide,
    island: corner,
    hanging: corner,
  };
  return (['tall', 'low', 'island', 'hanging'] as const).map((slot) => ({
    ornament: pickItem(theme[slot], SALT[slot], corner),
    side: sides[slot],
  }));
}
