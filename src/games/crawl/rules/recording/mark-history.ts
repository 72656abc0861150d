import {
  DIRECTIONS,
  type Direction,
  getNeighbor,
  type Point,
} from '../../../../core/grid/direction.ts';
import type { FloorMarks } from '../../../../core/world/floor-marks.ts';
import type { ColorCode, MarkCommand } from '../protocol/protocol-command.ts';
import { getEdgeKey, getSquareKey } from './square-keys.ts';
import { VersionedMap } from './versioned-map.ts';

const COLORS: Readonly<Record<ColorCode, string>> = {
  k: '#08080a',
  b: '#3570ff',
  a: '#b4b8c0',
  c: '#2fdcf0',
  g: '#3fd45a',
  o: '#ff9324',
  r: '#f03a34',
  w: '#ffffff',
  y: '#ffe838',
  B: '#1a2f8c',
  C: '#0f6e78',
  A: '#45484f',
  G: '#17692b',
  O: '#96490c',
  R: '#801815',
  V: '#5c2494',
  Y: '#857410',
};

/** A run's marks and trail at every position of its timeline. */
export class MarkHistory {
  /** The key of each square that has a mark or the trail at any position. */
  readonly squareKeys = new Set<number>();
  private readonly squaresPerCell: number;
  private readonly colors = new VersionedMap<ColorCode>();
  private readonly texts = new VersionedMap<string>();
  private readonly walls = new VersionedMap<boolean>();
  /** The position at which each edge was first crossed. */
  private readonly trail = new Map<number, number>();

  constructor(squaresPerCell: number) {
    this.squaresPerCell = squaresPerCell;
  }

  addMark(mark: MarkCommand, position: number): void {
    if (mark.type === 'clear-colors') this.colors.clear(position);
    else if (mark.type === 'clear-texts') this.texts.clear(position);
    else {
      const key = getSquareKey(mark.position);
      this.squareKeys.add(key);
      if (mark.type === 'color') this.colors.set(key, mark.color, position);
      else if (mark.type === 'text') this.texts.set(key, mark.text || undefined, position);
      else this.walls.set(this.getWallKey(mark.position, mark.direction), mark.isSet, position);
    }
  }

  addTrail(from: Point, heading: Direction, position: number): void {
    const key = getEdgeKey(from, heading);
    if (this.trail.has(key)) return;
    this.trail.set(key, position);
    this.squareKeys.add(getSquareKey(from)).add(getSquareKey(getNeighbor(from, heading)));
  }

  getMarks(square: Point, position: number): FloorMarks | undefined {
    const key = getSquareKey(square);
    if (!this.squareKeys.has(key)) return undefined;
    const trail = DIRECTIONS.filter(
      (side) => (this.trail.get(getEdgeKey(square, side)) ?? Infinity) <= position,
    );
    if (this.squaresPerCell === 2 && (square.x & square.y & 1) === 0) {
      // A gap in a thin wall takes the color of the cells that the trail joins, if they agree.
      const [first, second] = trail.map((side) =>
        this.getColor(getNeighbor(square, side), position),
      );
      return { color: first === second ? first : undefined, walls: [], trail };
    }
    return {
      color: this.getColor(square, position),
      text: this.texts.get(key, position),
      walls: DIRECTIONS.filter((side) => this.walls.get(this.getWallKey(square, side), position)),
      trail,
    };
  }

  private getColor(square: Point, position: number): string | undefined {
    const code = this.colors.get(getSquareKey(square), position);
    return code && COLORS[code];
  }

  private getWallKey(square: Point, side: Direction): number {
    return getEdgeKey(square, side, this.squaresPerCell);
  }
}
