import type { WorldDefinition } from '../core/world/world-definition.ts';
import type { MapSourceText } from './map-source-text.ts';
import type { Legend } from './maze/legend.ts';
import type { MazeReading } from './maze/maze-reading.ts';
import type { TokenGrid } from './maze/token-grid.ts';

export interface MapInput extends MapSourceText {
  readonly bytes: Uint8Array;
  /** The user's legend, if there is one. */
  readonly legend?: Legend;
}

export interface ParsedWorld {
  /** The format's name in `torchstep check`. */
  readonly format: string;
  readonly world: WorldDefinition;
  /** True if the maze has walls between its cells, so that its cells are the odd squares. */
  readonly isThinWall?: boolean;
  /** Present for donjon and One Page: the whole file, whose key `convertToAdventure` reads. */
  readonly document?: Readonly<Record<string, unknown>>;
  /** Present if the map is a maze that has a legend. */
  readonly reading?: MazeReading;
  /** Present with `reading`: the token of each square of the world's grid. */
  readonly tokenGrid?: Pick<TokenGrid, 'tokens' | 'ids'>;
}

/** A parser for one map file format. */
export interface MapFormat {
  /** True if `input` resembles this format, valid or not. The first format that matches parses it. */
  isMatch(input: MapInput): boolean;
  /** Throws a MapError if the map is invalid. Appends each inference and repair to `notes`. */
  parse(input: MapInput, notes: string[]): ParsedWorld;
}
