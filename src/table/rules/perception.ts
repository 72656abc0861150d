import { DIRECTION_OFFSETS } from '../../core/grid/direction.ts';
import { computeFieldOfView } from '../../core/grid/field-of-view.ts';
import { isInGrid } from '../../core/grid/grid.ts';
import { isOpaqueTile } from '../../core/world/level-view.ts';
import { type Square, toPosition, toSquare } from '../../games/adventure/rules/square.ts';
import { JournaledMap } from './journaled-map.ts';
import { isSameKnownSquare, observeSquare, omitCreatures } from './known-square.ts';
import type { KnownSquare, TableState } from './table-state.ts';
import type { TableWorld } from './table-world.ts';

/**
 * In squares. The camera is this far behind the center of its square. The players' window draws an
 * unknown square as wall, so sight must cover whatever the camera can see as it turns.
 */
const EYE_OFFSET = 0.36;
const EYE_OFFSETS = [{ x: 0, y: 0 }, ...Object.values(DIRECTION_OFFSETS)];

/** Returns the squares that can be seen from `origin`, in any direction. */
export function findVisibleSquares(world: TableWorld, origin: Square): Set<Square> {
  const { x: originX, y: originY, depth } = toPosition(origin);
  const { grid } = world.getFloor(origin);
  const squares = new Set<Square>();
  // Each eye position tests most of the same squares.
  const opacityBySquare = new Map<Square, boolean>();
  function isOpaque(x: number, y: number): boolean {
    if (!isInGrid(grid, x, y)) return true;
    const square = toSquare(x, y, depth);
    const opacity = opacityBySquare.get(square) ?? isOpaqueTile(world.getTile(square));
    opacityBySquare.set(square, opacity);
    return opacity;
  }
  for (const offset of EYE_OFFSETS) {
    const eye = { x: originX + EYE_OFFSET * offset.x, y: originY + EYE_OFFSET * offset.y };
    computeFieldOfView(eye, isOpaque, (x, y) => {
      if (isInGrid(grid, x, y)) squares.add(toSquare(x, y, depth));
    });
  }
  return squares;
}

/** What the party sees now, and each square as it last saw it. */
export class Perception {
  readonly knownSquares: JournaledMap<KnownSquare>;
  visibleSquares: ReadonlySet<Square>;
  private readonly world: TableWorld;

  constructor(world: TableWorld, knownSquares?: TableState['knownSquares']) {
    this.world = world;
    this.knownSquares = new JournaledMap(knownSquares);
    this.visibleSquares = new Set();
    this.updateSight();
  }

  updateSight(): void {
    const previousSquares = this.visibleSquares;
    this.visibleSquares = findVisibleSquares(this.world, this.world.party.square);
    for (const square of previousSquares) {
      const known = this.knownSquares.get(square);
      if (known?.objects.length && !this.visibleSquares.has(square))
        this.recordSquare(square, omitCreatures(known));
    }
    for (const square of this.visibleSquares) this.revealSquare(square);
  }

  /** Puts `square` on the players' map as it is now. */
  revealSquare(square: Square): void {
    const known = observeSquare(this.world, square);
    this.recordSquare(square, this.visibleSquares.has(square) ? known : omitCreatures(known));
  }

  private recordSquare(square: Square, known: KnownSquare): void {
    if (!isSameKnownSquare(this.knownSquares.get(square), known))
      this.knownSquares.set(square, known);
  }
}
