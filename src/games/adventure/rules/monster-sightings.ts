import type { WorldObject } from '../../../core/world/world-object.ts';
import type { Square } from './square.ts';

interface SightingChange {
  /** The length of the history after the action that made the change. */
  readonly historyLength: number;
  readonly square: Square;
  readonly previous: WorldObject | undefined;
}

/** Each monster as it was when last in sight, by square. An undo reverts it, and a save omits it. */
export class MonsterSightings {
  private readonly monstersBySquare = new Map<Square, WorldObject>();
  private readonly undoLog: SightingChange[] = [];

  getMonster(square: Square): WorldObject | undefined {
    return this.monstersBySquare.get(square);
  }

  /** Call after each action. A `historyLength` below that of an earlier call reverts that call. */
  recordView(
    visibleMonsters: ReadonlyMap<Square, WorldObject>,
    visibleSquares: ReadonlySet<Square>,
    historyLength: number,
  ): void {
    const { monstersBySquare, undoLog } = this;
    while ((undoLog.at(-1)?.historyLength ?? 0) > historyLength) {
      const { square, previous } = undoLog.pop() as SightingChange;
      this.setMonster(square, previous);
    }
    const visibleIds = new Set([...visibleMonsters.values()].map(({ id }) => id));
    const staleSquares = [...monstersBySquare]
      .filter(([square, { id }]) => visibleSquares.has(square) || visibleIds.has(id))
      .map(([square]) => square);
    for (const square of new Set([...staleSquares, ...visibleMonsters.keys()])) {
      undoLog.push({ historyLength, square, previous: monstersBySquare.get(square) });
      this.setMonster(square, visibleMonsters.get(square));
    }
  }

  private setMonster(square: Square, monster: WorldObject | undefined): void {
    if (monster) this.monstersBySquare.set(square, monster);
    else this.monstersBySquare.delete(square);
  }
}
