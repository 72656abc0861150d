import { isSamePoint } from '../../../core/grid/direction.ts';
import { getCellIndex, getCellPoint } from '../../../core/grid/grid.ts';
import { type JsonObject, toJsonArray, toJsonObject } from '../../json/json-source.ts';
import { findOpenSquares, getMask } from '../../parsers/donjon.ts';
import type { FloorBuilder } from '../floor-builder.ts';
import { joinSentences, readText } from '../imported-text.ts';
import { addPassageTrap } from './donjon-traps.ts';

const DOOR_FLAG_NAMES = ['arch', 'door', 'locked', 'trapped', 'secret', 'portcullis'];

const listRoomDoors = (room: unknown): JsonObject[] =>
  Object.values(toJsonObject(toJsonObject(room).doors))
    .flatMap(toJsonArray)
    .map(toJsonObject);

/** A cell has one of the door flags. Only its entry in `rooms` says that a secret door is locked. */
export function addDoors(floor: FloorBuilder, file: JsonObject, cells: readonly number[]): void {
  const doorByIndex = new Map<number, JsonObject>();
  for (const door of toJsonArray(file.rooms).flatMap(listRoomDoors))
    for (const square of findOpenSquares(file, floor.grid, [door]))
      doorByIndex.set(getCellIndex(floor.grid, square), door);
  const doorMask = getMask(file, DOOR_FLAG_NAMES);
  cells.forEach((cell, index) => {
    if (!(cell & doorMask)) return;
    const square = getCellPoint(floor.grid, index);
    if (isSamePoint(square, floor.start)) return;
    const hasFlag = (name: string): boolean => (cell & getMask(file, [name])) !== 0;
    const door = doorByIndex.get(index) ?? {};
    const description = readText(door.desc);
    const gm = joinSentences([description, readText(door.secret)]);
    const isLocked = hasFlag('locked') || /\bLocked\b/.test(description);
    if (isLocked || hasFlag('secret') || !(hasFlag('arch') || hasFlag('portcullis')))
      floor.addEntity({ kind: 'door', key: isLocked ? 'round' : undefined, gm }, square);
    else if (hasFlag('portcullis')) floor.addEntity({ kind: 'gate', manual: true, gm }, square);
    else floor.addEntity({ kind: 'archway' }, square);
    const trap = readText(door.trap) || (hasFlag('trapped') ? 'Trap' : '');
    if (trap) addPassageTrap(floor, trap, square);
  });
}
