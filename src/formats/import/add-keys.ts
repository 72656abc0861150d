// A key opens any one door, so the player may spend it on another door than its own. Each key is
// therefore beside its door, on the side nearer to the start. Both sides of an opened door have been
// reached, so the player always regains the key, and no order of opening gets stuck.

import type { Point } from '../../core/grid/direction.ts';
import { forEachNeighbor, getCellIndex, getCellPoint, Terrain } from '../../core/grid/grid.ts';
import { findRegions } from '../../core/grid/regions.ts';
import { ADDED_KEY_TEXT } from '../../core/world/added-entities.ts';
import type { AdventureEntity } from '../../core/world/adventure-definition.ts';
import type { FloorBuilder } from './floor-builder.ts';
import { reportCount } from './import-report.ts';
import { findLastVacant, listReachableIndices } from './walk-floor.ts';

/** A key is within this many squares of its door, counted outward from it. */
const KEY_AREA = 60;

/** Adjacent locked doors. */
interface DoorGroup {
  doorCount: number;
  /** A square beside the doors, by the label of its region. */
  readonly sides: Map<number, Point>;
}

/** Adds keys for the locked doors that can be reached from the start, besides those in `floor`. */
export function addKeys(floor: FloorBuilder): void {
  const { grid, start } = floor;
  const doors = floor.listEntities('door').filter(({ key }) => key);
  if (doors.length === 0) return;
  const cells = grid.cells.map((cell) => (cell === Terrain.Wall ? cell : Terrain.Floor));
  for (const door of doors) cells[getCellIndex(grid, door)] = Terrain.LockedDoor;
  const { labels } = findRegions({ ...grid, cells }, [Terrain.Floor]);
  const doorLabels = findRegions({ ...grid, cells }, [Terrain.LockedDoor]).labels;
  const getRegion = (point: Point): number => labels[getCellIndex(grid, point)] as number;

  const groups = [
    ...Map.groupBy(doors, (door) => doorLabels[getCellIndex(grid, door)]).values(),
  ].map((members): DoorGroup => {
    const sides = new Map<number, Point>();
    for (const door of members)
      forEachNeighbor(grid, getCellIndex(grid, door), (index) => {
        if (labels[index]) sides.set(labels[index], getCellPoint(grid, index));
      });
    return { doorCount: members.length, sides };
  });
  const spareKeys = Map.groupBy(floor.entities.filter(hasKey), getRegion);
  let addedCount = 0;
  // One of several doors in a row may lead to no new side, so they have keys on every side.
  for (const [{ doorCount, sides }, nearSide] of findNearSides(groups, getRegion(start)))
    for (const side of doorCount > 1 ? sides.values() : [nearSide])
      for (let count = 0; count < doorCount; count++) {
        if (spareKeys.get(getRegion(side))?.pop()) continue;
        const key = { kind: 'item', item: 'round-key', hidden: true, gm: ADDED_KEY_TEXT } as const;
        floor.addEntity(key, chooseKeySquare(floor, side));
        addedCount++;
      }
  reportCount(floor.report.added, addedCount, 'key', ', so that every locked door can be opened');
}

export const hasKey = (entity: AdventureEntity): boolean =>
  entity.kind === 'item'
    ? entity.item === 'round-key'
    : 'holds' in entity && entity.holds.includes('round-key');

/** Returns the side from which a breadth-first search first reaches each group. */
function findNearSides(groups: readonly DoorGroup[], startRegion: number): Map<DoorGroup, Point> {
  const approaches = groups.flatMap((group) =>
    [...group.sides].map(([region, side]) => ({ group, region, side })),
  );
  const approachesByRegion = Map.groupBy(approaches, ({ region }) => region);
  const nearSides = new Map<DoorGroup, Point>();
  const regions = new Set([startRegion]);
  // Iterating a Set also visits what is added to it.
  for (const region of regions)
    for (const { group, side } of approachesByRegion.get(region) ?? []) {
      if (nearSides.has(group)) continue;
      nearSides.set(group, side);
      for (const next of group.sides.keys()) regions.add(next);
    }
  return nearSides;
}

/** Prefers a square that needs no secret passage. */
function chooseKeySquare(floor: FloorBuilder, side: Point): Point {
  const options = { passesLocks: false, passesSecrets: false, maxCount: KEY_AREA };
  return findLastVacant(floor, listReachableIndices(floor, side, options)) ?? side;
}
