import type { Point } from '../../core/grid/direction.ts';
import type { EditorDocument } from '../document/editor-document.ts';
import type { Selection } from './selection.ts';
import type { SquareRect } from './shapes.ts';

/** One press, drag and release on the board. Its edits stay in the pending step until `end`. */
export interface Stroke {
  /** True if the keyboard needs a second press to end it. */
  readonly hasTwoEnds: boolean;
  /** Receives the squares that the pointer has crossed, from the first. */
  extend?(squares: readonly SquareRect[]): void;
  /** The squares that `end` would affect now. */
  getPreview?(cursor: Point): SquareRect[];
  /** `cursor` is clamped to the map. `isOnMap` is false if the pointer is outside it. */
  end(cursor: Point, isOnMap: boolean): void;
}

export interface StrokeContext {
  readonly doc: EditorDocument;
  readonly selection: Selection;
  /** The square on which the stroke begins. */
  readonly anchor: Point;
}
