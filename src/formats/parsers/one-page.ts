import type { Point } from '../../core/grid/direction.ts';
import { createWallGrid, MAX_SIDE, Terrain } from '../../core/grid/grid.ts';
import {
  createEntryError,
  createJsonError,
  createJsonFieldMatcher,
  hasMatchingText,
  type JsonObject,
  parseJsonSource,
  requireArray,
  toJsonArray,
  toJsonObject,
} from '../json/json-source.ts';
import { populateImportedMap } from '../json/populate-imported-map.ts';
import type { MapFormat } from '../map-format.ts';
import type { MapSourceText } from '../map-source-text.ts';
import { SIZE_LIMIT_TEXT } from '../text/rows.ts';

/** The values of a door's `type`. */
export const DoorType = {
  Opening: 0,
  Archway: 2,
  Entrance: 3,
  Portcullis: 4,
  Double: 5,
  Secret: 6,
  Steel: 7,
  StairsDown: 8,
  Steps: 9,
} as const;

/**
 * Any other `type` is an open door. That includes a portcullis and a steel door, which open
 * from one side and have no key.
 */
const TERRAIN_BY_DOOR_TYPE = new Map<unknown, Terrain>([
  [DoorType.Opening, Terrain.Floor],
  [DoorType.Entrance, Terrain.Floor],
  [DoorType.Secret, Terrain.Secret],
  [DoorType.StairsDown, Terrain.Floor],
  [DoorType.Steps, Terrain.Floor],
]);

/** A room, passage or door. `y` increases downwards, and the origin is arbitrary. */
export interface OnePageRect extends Point {
  readonly w: number;
  readonly h: number;
  readonly type: unknown;
}

/** The JSON export of watabou's One Page Dungeon: floor rectangles and doors. */
export const onePageFormat: MapFormat = {
  isMatch: createJsonFieldMatcher('rects'),
  parse(source, notes) {
    const file = parseJsonSource(source);
    const rects = parseRects(source, file.rects, 'rects');
    const doors = parseRects(source, file.doors ?? [], 'doors', { w: 1, h: 1 });

    const { left, top, right, bottom, area } = measureRects(rects.concat(doors));
    const [width, height] = area > 0 ? [right - left + 1, bottom - top + 1] : [0, 0];
    // The total area is limited too, or many large overlapping rectangles would take hours to fill.
    if (Math.max(width, height) > MAX_SIDE || area > MAX_SIDE ** 2) {
      throw createJsonError(source, `The map is too large: ${SIZE_LIMIT_TEXT}.`);
    }

    const grid = createWallGrid(width, height);
    const fillRect = ({ x, y, w, h }: OnePageRect, terrain: Terrain): void => {
      for (let row = y; row < y + h; row++) {
        const startIndex = (bottom - row) * width + x - left;
        grid.cells.fill(terrain, startIndex, startIndex + w);
      }
    };
    for (const rect of rects) fillRect(rect, Terrain.Floor);
    const isDoubleDoorLocked = hasKeyhole(file);
    for (const door of doors) {
      const isLocked = isDoubleDoorLocked && door.type === DoorType.Double;
      const terrain = isLocked ? Terrain.LockedDoor : TERRAIN_BY_DOOR_TYPE.get(door.type);
      fillRect(door, terrain ?? Terrain.OpenDoor);
    }
    const entrance = doors.find(({ type }) => type === DoorType.Entrance);
    const world = populateImportedMap(
      source,
      grid,
      entrance && { x: entrance.x - left, y: bottom - entrance.y },
      notes,
    );
    return { format: 'onepage', world, document: file };
  },
};

/** A dungeon has one double door, which is locked if a note describes its keyhole. */
export const hasKeyhole = ({ notes }: JsonObject): boolean =>
  toJsonArray(notes).some((note) => hasMatchingText(toJsonObject(note).text, /keyhole/i));

/** The bounds are inclusive, and include a one-square outer wall. */
export function measureRects(
  rects: readonly OnePageRect[],
): Record<'left' | 'top' | 'right' | 'bottom' | 'area', number> {
  let [left, top, right, bottom, area] = [Infinity, Infinity, -Infinity, -Infinity, 0];
  for (const { x, y, w, h } of rects) {
    left = Math.min(left, x - 1);
    top = Math.min(top, y - 1);
    right = Math.max(right, x + w);
    bottom = Math.max(bottom, y + h);
    area += w * h;
  }
  return { left, top, right, bottom, area };
}

function parseRects(
  source: MapSourceText,
  list: unknown,
  name: string,
  sizeOverride = {},
): OnePageRect[] {
  return requireArray(list).map((entry, index) => {
    const { x, y, w, h, type } = toJsonObject(entry);
    const rect = { x, y, w, h, type, ...sizeOverride } as OnePageRect;
    // 32-bit integers, so that sums of them are exact.
    const isInt32 = [x, y, rect.w, rect.h].every(
      (value) => typeof value === 'number' && value === ~~value,
    );
    if (!isInt32 || rect.w < 1 || rect.h < 1) {
      throw createEntryError(source, name, index, 'whole squares');
    }
    return rect;
  });
}
