import {
  DIRECTION_OFFSETS,
  DIRECTIONS,
  isSamePoint,
  type Point,
} from '../../../core/grid/direction.ts';
import { getCellIndex, Terrain } from '../../../core/grid/grid.ts';
import { CORNERS } from '../../../core/world/adventure-schema.ts';
import type { EntityTemplate } from '../../../core/world/create-adventure-entity.ts';
import { toGroundCell } from '../../../core/world/ground.ts';
import type { RoomBounds } from '../../../core/world/rooms.ts';
import { getCornerOffset } from '../../../core/world/scenery.ts';
import type { StartLevel } from '../../../core/world/world-definition.ts';
import { type JsonObject, toJsonArray, toJsonObject } from '../../json/json-source.ts';
import { DoorType, hasKeyhole, measureRects, type OnePageRect } from '../../parsers/one-page.ts';
import { addExit } from '../add-exit.ts';
import { FloorBuilder } from '../floor-builder.ts';
import { reportCount } from '../import-report.ts';
import { joinLines, readText } from '../imported-text.ts';
import { type KeyedDungeon, reportAddedStart, reportKeptEntities } from '../keyed-dungeon.ts';
import { getDeadEndDirection, roundCorners } from '../room-layout.ts';
import { listReachableIndices } from '../walk-floor.ts';
import { addRooms } from './one-page-rooms.ts';

type Entry = OnePageRect & JsonObject;

/** `file` has been validated by the One Page parser, whose result is `level`. */
export function readOnePage(file: JsonObject, level: StartLevel): KeyedDungeon {
  const floor = new FloorBuilder(level);
  const rects = file.rects as Entry[];
  const doors = (toJsonArray(file.doors) as Entry[]).map(
    (door): Entry => ({ ...door, w: 1, h: 1 }),
  );
  const { left, bottom } = measureRects(rects.concat(doors));
  /** Converts a point of the file's plane, in which a square's coordinates are its upper left. */
  const toPoint = (value: unknown): Point => {
    const { x, y } = toJsonObject(value);
    const toNumber = (field: unknown): number => (typeof field === 'number' ? field : Number.NaN);
    return { x: toNumber(x) - left, y: bottom + 1 - toNumber(y) };
  };
  const toSquare = (value: unknown): Point => {
    const { x, y } = toPoint(value);
    return { x: Math.floor(x), y: Math.ceil(y) - 1 };
  };
  const toBounds = ({ x, y, w, h }: Entry): RoomBounds => ({
    ...toSquare({ x, y: y + h - 1 }),
    width: w,
    height: h,
  });

  addDoors(floor, doors, toSquare, hasKeyhole(file));
  const areas = rects.map((rect) => ({ ...toBounds(rect), isRound: Boolean(rect.rotunda) }));
  for (const area of areas) if (area.isRound) roundCorners(floor, area);
  const notes = toJsonArray(file.notes)
    .map(toJsonObject)
    .map(({ ref, text, pos }) => ({
      ...toSquare(pos),
      label: readText(ref),
      text: readText(text),
    }));
  const unplacedLines = addRooms(floor, areas, notes);
  addColumns(floor, toJsonArray(file.columns).map(toPoint));
  reportKeptEntities(floor);
  addWater(floor, toJsonArray(file.water).map(toSquare));

  if (!doors.some(({ type }) => type === DoorType.Entrance)) reportAddedStart(floor);
  if (floor.listEntities('exit').length === 0)
    addExit(floor, areas[rects.findIndex(({ ending }) => ending)]);
  const { dropped } = floor.report;
  const oneWayDoors = doors.filter(
    ({ type }) => type === DoorType.Portcullis || type === DoorType.Steel,
  );
  reportCount(
    dropped,
    oneWayDoors.length,
    'one-way lock',
    ': a portcullis or steel door opens from either side',
  );
  if (notes.some(({ text }) => /keyholes/i.test(text)))
    dropped.push('the further keyholes of the locked door: one key opens it');
  return {
    floor,
    title: readText(file.title),
    story: readText(file.story),
    gm: joinLines(unplacedLines),
  };
}

function addDoors(
  floor: FloorBuilder,
  doors: readonly Entry[],
  toSquare: (value: unknown) => Point,
  isDoubleDoorLocked: boolean,
): void {
  const reachable = new Set(listReachableIndices(floor, floor.start));
  function createDoor({ type, dir }: Entry, square: Point): EntityTemplate | undefined {
    const { x, y } = toJsonObject(dir);
    const direction = DIRECTIONS.find((name) =>
      isSamePoint(DIRECTION_OFFSETS[name], { x: Number(x), y: -Number(y) }),
    );
    const facing = getDeadEndDirection(floor, square) ?? direction;
    if (isSamePoint(square, floor.start) && type !== DoorType.Entrance) return undefined;
    switch (type) {
      case DoorType.Opening:
        return undefined;
      case DoorType.Archway:
        return { kind: 'archway' };
      case DoorType.Entrance:
        return { kind: 'stairs', leads: 'up', facing };
      case DoorType.Portcullis:
        return { kind: 'gate', manual: true };
      case DoorType.Double:
        return {
          kind: 'door',
          key: isDoubleDoorLocked ? 'round' : undefined,
          gm: 'A double door.',
        };
      case DoorType.Steel:
        return { kind: 'door', gm: 'A steel door.' };
      case DoorType.StairsDown: {
        const isGoal = reachable.has(getCellIndex(floor.grid, square));
        return { kind: isGoal ? 'exit' : 'stairs', leads: 'down', facing };
      }
      case DoorType.Steps:
        return { kind: 'steps', facing: direction };
      default:
        return { kind: 'door' };
    }
  }
  // Of several doors on one square, the parser keeps the last.
  const doorByIndex = new Map(
    doors.map((door) => [getCellIndex(floor.grid, toSquare(door)), door]),
  );
  for (const door of doorByIndex.values()) {
    const template = createDoor(door, toSquare(door));
    if (template) floor.addEntity(template, toSquare(door));
  }
}

/** Columns stand where grid lines cross, or on a circle in a round room. */
function addColumns(floor: FloorBuilder, points: readonly Point[]): void {
  const usedVertices = new Set<string>();
  let movedCount = 0;
  for (const point of points) {
    const vertex = { x: Math.round(point.x), y: Math.round(point.y) };
    const placement = CORNERS.map((corner) => ({
      corner,
      x: vertex.x - 0.5 - getCornerOffset(corner).x,
      y: vertex.y - 0.5 - getCornerOffset(corner).y,
    })).find((square) => floor.getTerrain(square) === Terrain.Floor);
    const key = `${vertex.x},${vertex.y}`;
    if (!placement || usedVertices.has(key)) continue;
    usedVertices.add(key);
    floor.addEntity({ kind: 'scenery', piece: 'column', corner: placement.corner }, placement);
    if (!isSamePoint(vertex, point)) movedCount++;
  }
  const { dropped } = floor.report;
  reportCount(dropped, movedCount, 'exact column position', ', now the nearest corner of a square');
  reportCount(dropped, points.length - usedVertices.size, 'column', ' with no free corner');
}

/** The file's water also spreads under the walls, where it is not drawn. */
function addWater(floor: FloorBuilder, squares: readonly Point[]): void {
  const indices = new Set(
    squares
      .filter((square) => floor.getTerrain(square) === Terrain.Floor)
      .map((square) => getCellIndex(floor.grid, square)),
  );
  for (const index of indices) floor.grid.cells[index] = toGroundCell('water');
  reportCount(floor.report.kept, indices.size, 'square', ' of water');
}
