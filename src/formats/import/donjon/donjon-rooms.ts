import type { Point } from '../../../core/grid/direction.ts';
import { getCellIndex, getCellPoint, Terrain } from '../../../core/grid/grid.ts';
import type { EntityTemplate } from '../../../core/world/create-adventure-entity.ts';
import type { RoomBounds } from '../../../core/world/rooms.ts';
import { type JsonObject, toJsonArray, toJsonObject } from '../../json/json-source.ts';
import { getMask } from '../../parsers/donjon.ts';
import type { FloorBuilder } from '../floor-builder.ts';
import { reportCount } from '../import-report.ts';
import { joinLines, joinSentences, readText, toSentence } from '../imported-text.ts';
import { getRoomExtents, OVERFLOW_SUFFIX, RoomLayout, roundCorners } from '../room-layout.ts';
import { parseEncounter, readKeyEntry } from './donjon-key.ts';
import { addRoomTrap } from './donjon-traps.ts';

/** The fields of a room's `detail` that become entities or the players' text. */
const KNOWN_DETAILS = ['room_features', 'monster', 'trap', 'hidden_treasure'];
/** A polygon with fewer sides is nearer to its square than to its circle. */
const MIN_ROUND_SIDE_COUNT = 5;

/** Returns the key's lines for the rooms that have no squares. */
export function addRooms(
  floor: FloorBuilder,
  file: JsonObject,
  cells: readonly number[],
): string[] {
  const squaresById = groupSquaresByRoom(floor, cells, getMask(file, ['room_id']));
  const labelMask = getMask(file, ['label']);
  const rooms = toJsonArray(file.rooms).filter(Boolean).map(toJsonObject);
  const unplacedLines: string[] = [];
  let omittedCount = 0;
  for (const room of rooms) {
    const detail = toJsonObject(toJsonObject(room.contents).detail);
    const text = toSentence(readKeyEntry(detail.room_features).lines.join(' '));
    const label = readText(room.id);
    const allSquares = squaresById.get(Number(label));
    squaresById.delete(Number(label));
    if (!allSquares) {
      const contents = addContents(new RoomLayout(floor, [], floor.start), detail);
      const entry = joinLines([text, ...describeRoom(room, detail), ...contents]);
      if (entry) unplacedLines.push(`Room ${label}: ${entry}`);
      continue;
    }
    const bounds = measureSquares(allSquares);
    const isFilled = allSquares.length === bounds.width * bounds.height;
    const isRound = room.shape === 'circle' || Number(room.polygon) >= MIN_ROUND_SIDE_COUNT;
    if (isRound && isFilled) roundCorners(floor, bounds);
    const squares = allSquares.filter((square) => floor.getTerrain(square) !== Terrain.Wall);
    const labelSquare =
      squares.find((square) => (cells[getCellIndex(floor.grid, square)] as number) & labelMask) ??
      findCentralSquare(squares, bounds);
    const shape = isRound ? 'round' : 'rectangle';
    const extents = getRoomExtents(bounds, labelSquare);
    const omittedLines = addContents(new RoomLayout(floor, squares, labelSquare), detail);
    const gm = joinLines([...describeRoom(room, detail), ...omittedLines]);
    floor.addEntity({ kind: 'room', label, shape, ...extents, text, gm }, labelSquare);
    if (omittedLines.length > 0) omittedCount++;
  }
  const { dropped } = floor.report;
  const polygonCount = rooms.filter(({ shape }) => shape === 'polygon').length;
  reportCount(dropped, polygonCount, 'polygonal outline', ', now round or square');
  reportCount(dropped, omittedCount, 'room', OVERFLOW_SUFFIX);
  reportCount(dropped, unplacedLines.length, 'room', ' with no squares, now only text');
  return unplacedLines;
}

function groupSquaresByRoom(
  floor: FloorBuilder,
  cells: readonly number[],
  idMask: number,
): Map<number, Point[]> {
  const squaresById = new Map<number, Point[]>();
  cells.forEach((cell, index) => {
    if (!(cell & idMask) || floor.grid.cells[index] === Terrain.Wall) return;
    const id = (cell & idMask) / (idMask & -idMask);
    if (!squaresById.has(id)) squaresById.set(id, []);
    squaresById.get(id)?.push(getCellPoint(floor.grid, index));
  });
  return squaresById;
}

function measureSquares(squares: readonly Point[]): RoomBounds {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of squares)
    [left, bottom, right, top] = [
      Math.min(left, x),
      Math.min(bottom, y),
      Math.max(right, x),
      Math.max(top, y),
    ];
  return { x: left, y: bottom, width: right - left + 1, height: top - bottom + 1 };
}

function findCentralSquare(squares: readonly Point[], { x, y, width, height }: RoomBounds): Point {
  const getOffset = (square: Point): number =>
    Math.hypot(square.x - x - (width - 1) / 2, square.y - y - (height - 1) / 2);
  return squares.reduce((best, square) => (getOffset(square) < getOffset(best) ? square : best));
}

/** Returns the lines of the room's key that no entity holds. */
function describeRoom(room: JsonObject, detail: JsonObject): string[] {
  const otherDetails = Object.entries(detail).filter(([key]) => !KNOWN_DETAILS.includes(key));
  return [
    room.shape === 'polygon' ? `The room has ${readText(room.polygon) || 'many'} sides.` : '',
    joinSentences(readKeyEntry(detail.monster).lines),
    ...otherDetails.map(([key, value]) => {
      const { lines, loot } = readKeyEntry(value);
      return joinSentences([...lines, loot]).replace(/^(?=.)/, () => `${readText(key)}: `);
    }),
  ];
}

/** Returns a line of text for each object that does not fit in the room. */
function addContents(layout: RoomLayout, detail: JsonObject): string[] {
  const [encounter, cache] = [readKeyEntry(detail.monster), readKeyEntry(detail.hidden_treasure)];
  const omittedLines: string[] = [];
  const chest = {
    kind: 'chest',
    holds: cache.loot ? ['treasure' as const] : [],
    text: toSentence(cache.loot),
    hidden: /^(hidden|invisible|concealed)\b/i.test(cache.lines[0] ?? 'hidden') || undefined,
    gm: joinSentences(cache.lines),
  } satisfies EntityTemplate;
  if ((chest.gm || chest.text) && !layout.addChest(chest))
    omittedLines.push(joinSentences([chest.gm, chest.text]));
  for (const { name, species, count } of encounter.lines.flatMap(parseEncounter)) {
    const omittedCount = count - layout.addMonsters({ kind: 'monster', species, name }, count);
    if (omittedCount > 0) omittedLines.push(`Not on the map: ${omittedCount} x ${name}.`);
  }
  for (const trap of readKeyEntry(detail.trap).lines)
    if (!addRoomTrap(layout, trap)) omittedLines.push(trap);
  // The monsters carry it, so the players do not see it until the game master says so.
  const text = toSentence(encounter.loot);
  if (text && !layout.addObject({ kind: 'treasure', text, hidden: true }))
    omittedLines.push(`Treasure: ${text}`);
  return omittedLines;
}
