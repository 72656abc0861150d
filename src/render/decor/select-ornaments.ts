import type { Decoration, DecorSet, DecorSlot } from '../../../assets/decor/decoration.ts';
import { DIRECTIONS, type Point, reverseDirection } from '../../core/grid/direction.ts';
import {
  type CellLayout,
  CORNER_OFFSETS,
  findColumnCorner,
  getRoomCenter,
  getWallSides,
  hashCell,
} from '../layout/cell-layout.ts';
import { getRoomOffset } from '../layout/room-layout.ts';
import type { Torch } from '../layout/torch-placement.ts';

/** An ornament against one side of its cell. `side` is 0 for north and increases clockwise. */
export interface OrnamentPlacement {
  readonly ornament: Decoration;
  readonly side: number;
}

/** Hash salts: a range for each kind of choice, offset by `level` for each depth. */
const SALT = { wall: 10, floor: 20, overhead: 22, corner: 24, side: 26, paving: 27, level: 30 };
/** An open floor has far more cells in view than a passage, so fewer of them get an ornament. */
const OPEN_FLOOR_DENSITY = 0.3;

/**
 * Selects the ornaments of `cell`. The result depends only on its position and on the visible tiles
 * around it, so it is deterministic and cannot reveal a secret passage or a treasure.
 */
export function selectOrnaments(
  layout: CellLayout,
  cell: Point,
  torch: Torch | undefined,
  decorSet: DecorSet,
  depth: number,
): OrnamentPlacement[] {
  const isReserved = [layout.getReservedArea, layout.isFloorOmitted, layout.isCeilingOpen].some(
    (test) => test?.(cell.x, cell.y),
  );
  if (isReserved || layout.getTile(cell.x, cell.y) !== 'floor') return [];
  const canonicalCell = layout.getCanonicalCell(cell.x, cell.y);
  const placements: OrnamentPlacement[] = [];
  const getHash = (seedCell: Point, salt: number): number =>
    hashCell(seedCell, salt + depth * SALT.level);
  const tryPlaceOrnament = (
    { probability, decorations }: DecorSlot,
    side: number,
    seedCell: Point,
    salt: number,
    density = 1,
  ): void => {
    const ornament =
      decorations[
        Math.floor(
          (getHash(seedCell, salt) / Math.min(probability * density, 1)) * decorations.length,
        )
      ];
    if (ornament && !isExcluded(layout, ornament)) placements.push({ ornament, side });
  };

  const isHall = layout.getSpace(cell.x, cell.y) === 'hall';
  const wallSides = getWallSides(layout, cell).map((side) => DIRECTIONS.indexOf(side));
  const torchSide = torch && DIRECTIONS.indexOf(reverseDirection(torch.facing));
  const torchlessSides = wallSides.filter((side) => side !== torchSide);
  const randomSide = Math.floor(4 * getHash(canonicalCell, SALT.side));

  if (layout.decorPattern === 'symmetric') {
    // Seeded by the room, so that its walls match, and so do its opposite corners.
    if (!isHall) return [];
    const roomCenter = getRoomCenter(layout, cell);
    const [offsetX, offsetY] = [getRoomOffset(cell.x), getRoomOffset(cell.y)];
    const corner = CORNER_OFFSETS.findIndex(({ x, y }) => x === offsetX && y === offsetY);
    for (const side of torchlessSides)
      tryPlaceOrnament(decorSet.hallWall, side, roomCenter, SALT.wall, Number.POSITIVE_INFINITY);
    if (corner >= 0)
      tryPlaceOrnament(decorSet.corner, corner, roomCenter, SALT.corner + (corner % 2));
    else if (offsetX !== 0 || offsetY !== 0)
      tryPlaceOrnament(decorSet.floor, randomSide, canonicalCell, SALT.floor, 0.6);
    return placements;
  }

  for (const side of torchlessSides)
    tryPlaceOrnament(
      isHall ? decorSet.hallWall : decorSet.wall,
      side,
      canonicalCell,
      SALT.wall + side,
    );
  const emptySides = wallSides.filter(
    (side) => !placements.some((placement) => placement.side === side),
  );
  const hasColumn = findColumnCorner(layout, cell.x, cell.y) >= 0;
  if (emptySides.length > 0)
    tryPlaceOrnament(
      decorSet.floor,
      emptySides[randomSide % emptySides.length] as number,
      canonicalCell,
      SALT.floor,
    );
  else if (wallSides.length === 0 && !hasColumn)
    tryPlaceOrnament(decorSet.floor, randomSide, canonicalCell, SALT.floor, OPEN_FLOOR_DENSITY);

  if (!isHall && !torch)
    tryPlaceOrnament(
      decorSet.vault,
      wallSides[randomSide % wallSides.length] ?? randomSide,
      canonicalCell,
      SALT.overhead,
    );
  else if (!hasColumn && isSurroundedByHall(layout, cell))
    tryPlaceOrnament(decorSet.roof, 0, canonicalCell, SALT.overhead);
  return placements;
}

const isExcluded = ({ excludedDecor = [] }: CellLayout, ornament: Decoration): boolean =>
  ornament.some(
    (part) =>
      excludedDecor.includes(part.kind) ||
      (part.kind === 'quad' && excludedDecor.includes(part.image)) ||
      (part.kind === 'model' && excludedDecor.includes(part.prop)),
  );

/** A hall's ceiling is flat only over a cell whose eight neighbours are all hall. */
const isSurroundedByHall = (layout: CellLayout, { x, y }: Point): boolean =>
  [-1, 0, 1].every((dx) => [-1, 0, 1].every((dy) => layout.getSpace(x + dx, y + dy) === 'hall'));

export const hasDiagonalPaving = (layout: CellLayout, cell: Point, depth: number): boolean =>
  layout.getSpace(cell.x, cell.y) === 'hall' &&
  hashCell(getRoomCenter(layout, cell), SALT.paving + depth * SALT.level) <
    layout.diagonalPavingProbability;
