import { DIRECTIONS, getNeighbor, isSamePoint, type Point } from '../../../core/grid/direction.ts';
import { getCellIndex, getCellPoint, Terrain } from '../../../core/grid/grid.ts';
import type { StartLevel } from '../../../core/world/world-definition.ts';
import { type JsonObject, toJsonArray, toJsonObject } from '../../json/json-source.ts';
import { findOpenSquares, getMask } from '../../parsers/donjon.ts';
import { addExit } from '../add-exit.ts';
import { FloorBuilder } from '../floor-builder.ts';
import { reportCount } from '../import-report.ts';
import { joinLines, readText, toSentence } from '../imported-text.ts';
import { type KeyedDungeon, reportAddedStart, reportKeptEntities } from '../keyed-dungeon.ts';
import { getDeadEndDirection } from '../room-layout.ts';
import { listReachableIndices } from '../walk-floor.ts';
import { addDoors } from './donjon-doors.ts';
import { isTrap } from './donjon-key.ts';
import { addRooms } from './donjon-rooms.ts';
import { addPassageTrap } from './donjon-traps.ts';

const DETAIL_NAMES = {
  walls: 'Walls',
  floor: 'Floor',
  temperature: 'Temperature',
  illumination: 'Illumination',
  special: 'Special',
};

/** `file` has been validated by the donjon parser, whose result is `level`. */
export function readDonjon(file: JsonObject, level: StartLevel): KeyedDungeon {
  const floor = new FloorBuilder(level);
  const cells = (file.cells as number[][]).toReversed().flat();
  const [settings, details] = [toJsonObject(file.settings), toJsonObject(file.details)];
  addDoors(floor, file, cells);
  addStairs(floor, file, cells);
  const unplacedFeatures = addCorridorFeatures(floor, file);
  const unplacedRooms = addRooms(floor, file, cells);
  reportKeptEntities(floor);
  const egresses = findOpenSquares(file, floor.grid, toJsonArray(file.egress));
  if (
    egresses.length === 0 &&
    floor.getEntities(floor.start).every(({ kind }) => kind !== 'stairs')
  )
    reportAddedStart(floor);
  addGoal(floor, file);

  const detailLines = Object.entries(DETAIL_NAMES).flatMap(([key, name]) => {
    const text = readText(details[key]);
    return text ? [`${name}: ${text}`] : [];
  });
  const wanderers = Object.entries(toJsonObject(file.wandering_monsters)).map(
    ([roll, text]) => `${readText(roll)}. ${readText(text)}`,
  );
  if (detailLines.length > 0) floor.report.kept.push('the general details, as text');
  reportCount(floor.report.kept, wanderers.length, 'wandering encounter', ', as text');
  return {
    floor,
    title: readText(settings.name),
    story: readText(details.history),
    gm: joinLines([
      ...detailLines,
      ...(wanderers.length > 0 ? ['Wandering monsters:', ...wanderers] : []),
      ...unplacedRooms,
      ...unplacedFeatures,
    ]),
    environment: settings.dungeon_layout === 'Cavernous' ? 'cistern' : undefined,
  };
}

/** Stairs down that can be reached are the goal. */
function addStairs(floor: FloorBuilder, file: JsonObject, cells: readonly number[]): void {
  const [upMask, downMask] = [getMask(file, ['stair_up']), getMask(file, ['stair_down'])];
  const reachable = new Set(listReachableIndices(floor, floor.start));
  cells.forEach((cell, index) => {
    if (!(cell & (upMask | downMask))) return;
    const square = getCellPoint(floor.grid, index);
    const isGoal = !(cell & upMask) && reachable.has(index) && floor.isVacant(square);
    const leads = cell & upMask ? 'up' : 'down';
    const facing = getDeadEndDirection(floor, square);
    floor.addEntity({ kind: isGoal ? 'exit' : 'stairs', leads, facing }, square);
  });
}

/** Without stairs down, the goal is any other way out, or else an added exit. */
function addGoal(floor: FloorBuilder, file: JsonObject): void {
  if (floor.listEntities('exit').length > 0) return;
  const reachable = new Set(listReachableIndices(floor, floor.start));
  for (const egress of toJsonArray(file.egress)) {
    const direction = DIRECTIONS.find((name) => name === toJsonObject(egress).dir);
    let [square] = findOpenSquares(file, floor.grid, [egress]);
    if (!square || !direction || isSamePoint(square, floor.start)) continue;
    // The passage continues through the margin, to the edge of the map.
    const isPassage = (point: Point): boolean => floor.getTerrain(point) === Terrain.Floor;
    while (isPassage(getNeighbor(square, direction))) square = getNeighbor(square, direction);
    if (floor.isVacant(square) && reachable.has(getCellIndex(floor.grid, square)))
      floor.addEntity({ kind: 'exit' }, square);
  }
  const exitCount = floor.listEntities('exit').length;
  reportCount(floor.report.kept, exitCount, 'other way', ' out, as the goal');
  if (exitCount === 0) addExit(floor);
}

/** Returns the key's lines for the features that are on no open square. */
function addCorridorFeatures(floor: FloorBuilder, file: JsonObject): string[] {
  // A JSON formatter may have reordered the keys.
  const features = Object.entries(toJsonObject(file.corridor_features)).sort(([a], [b]) =>
    a < b ? -1 : 1,
  );
  return features.flatMap(([key, feature]) => {
    const { detail, summary, marks } = toJsonObject(feature);
    const [label, text] = [readText(key), readText(detail ?? summary)];
    const squares = findOpenSquares(file, floor.grid, toJsonArray(marks), 0);
    for (const square of squares) {
      if (isTrap(text) && floor.isVacant(square)) addPassageTrap(floor, text, square);
      const fields = isTrap(text) ? { gm: text } : { text: toSentence(text) };
      floor.addEntity({ kind: 'room', label, ...fields }, square);
    }
    return squares.length > 0 ? [] : [`${label}: ${text}`];
  });
}
