import type { Point } from '../../core/grid/direction.ts';
import type { LevelView } from '../../core/world/level-view.ts';
import type { MapCamera, SquarePixelBox } from './projection.ts';

export interface MapDrawOptions extends MapCamera {
  readonly level: LevelView;
  /** Whether squares that the player has not seen are drawn too. */
  readonly showsUnseen: boolean;
  /** Whether an entity inside a secret passage, or a creature that is out of sight, is drawn. */
  readonly showsHidden: boolean;
  /** Whether the background shows through unknown rooms. */
  readonly isTransparent?: boolean;
  /** Draws surface detail on a square. The minimap omits it, because it redraws on every step. */
  drawTexture?(
    context: CanvasRenderingContext2D,
    options: MapDrawOptions,
    square: Point,
    box: SquarePixelBox,
  ): void;
}
