import type { Point } from '../../../core/grid/direction.ts';
import { getCellIndex, Terrain } from '../../../core/grid/grid.ts';
import { MAX_TEXT_LENGTH } from '../../../core/world/adventure-schema.ts';
import type { RoomBounds } from '../../../core/world/rooms.ts';
import { chooseSpecies } from '../choose-species.ts';
import type { FloorBuilder } from '../floor-builder.ts';
import { reportCount } from '../import-report.ts';
import { getRoomExtents, listSquares, OVERFLOW_SUFFIX, RoomLayout } from '../room-layout.ts';
import { type NoteReading, readNote } from './one-page-note.ts';

/** A rectangle of the file. */
interface OnePageArea extends RoomBounds {
  readonly isRound: boolean;
}

interface Note extends Point {
  readonly label: string;
  readonly text: string;
}

/** Adds a room for each note and each rotunda. Returns the notes that are on no open square. */
export function addRooms(
  floor: FloorBuilder,
  areas: readonly OnePageArea[],
  notes: readonly Note[],
): string[] {
  const { grid } = floor;
  const areaIndices = new Int32Array(grid.cells.length).fill(-1);
  for (const [index, area] of areas.entries())
    for (let y = area.y; y < area.y + area.height; y++)
      areaIndices.fill(index, y * grid.width + area.x, y * grid.width + area.x + area.width);
  const unusedAreas = new Set(areas);
  const unplacedLines: string[] = [];
  let omittedCount = 0;
  for (const note of notes.toSorted((a, b) =>
    a.label.localeCompare(b.label, 'en', { numeric: true }),
  )) {
    const { x, y, label, text } = note;
    if (floor.getTerrain(note) === Terrain.Wall) {
      if (text) unplacedLines.push(label ? `${label}: ${text}` : text);
      continue;
    }
    // A second note in a room belongs to its own square.
    const enclosing = areas[areaIndices[getCellIndex(grid, note)] as number];
    const area =
      enclosing && unusedAreas.delete(enclosing)
        ? enclosing
        : { x, y, width: 1, height: 1, isRound: false };
    const reading = readNote(text.slice(0, MAX_TEXT_LENGTH));
    const { visibleText } = reading;
    addRoom(floor, area, note, { label, text: visibleText, gm: visibleText === text ? '' : text });
    if (!addContents(new RoomLayout(floor, listSquares(area), note), reading)) omittedCount++;
  }
  for (const area of unusedAreas) {
    const center = { x: area.x + (area.width >> 1), y: area.y + (area.height >> 1) };
    if (area.isRound && floor.getTerrain(center) !== Terrain.Wall) addRoom(floor, area, center);
  }
  reportCount(floor.report.dropped, omittedCount, 'room', OVERFLOW_SUFFIX);
  reportCount(
    floor.report.dropped,
    unplacedLines.length,
    'note',
    ' on no open square, now only text',
  );
  return unplacedLines;
}

function addRoom(
  floor: FloorBuilder,
  area: OnePageArea,
  square: Point,
  fields?: Record<'label' | 'text' | 'gm', string>,
): void {
  const shape = area.isRound ? 'round' : 'rectangle';
  floor.addEntity({ kind: 'room', shape, ...getRoomExtents(area, square), ...fields }, square);
}

/** Returns false if something does not fit in the room. */
function addContents(layout: RoomLayout, reading: NoteReading): boolean {
  const { monsterName: name, cache, hasKey, hasTreasure, sentence } = reading;
  if (name)
    return (
      layout.addMonsters({ kind: 'monster', species: chooseSpecies(name), name, hidden: true }, 1) >
      0
    );
  if (cache === 'chest') {
    const holds = [
      ...(hasKey ? ['round-key' as const] : []),
      ...(hasTreasure ? ['treasure' as const] : []),
    ];
    return layout.addChest({ kind: 'chest', holds, text: sentence });
  }
  const hidden = cache === 'hidden' || undefined;
  const isKeyPlaced = !hasKey || layout.addObject({ kind: 'item', item: 'round-key', hidden });
  // The room's text has already described what is in plain sight.
  const text = hidden && sentence;
  return (!hasTreasure || layout.addObject({ kind: 'treasure', text, hidden })) && isKeyPlaced;
}
