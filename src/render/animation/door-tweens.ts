import { DIRECTIONS, getNeighbor, isSamePoint, type Point } from '../../core/grid/direction.ts';
import type { LevelRenderer } from '../mesh/level-renderer.ts';
import type { SceneState } from './scene-state.ts';
import type { Tween } from './timeline.ts';

export const OPEN_DURATION_MS = 340;

/** Raises the door at `square`. */
export function createDoorTween(state: SceneState, square: Point): Tween {
  return {
    durationMs: OPEN_DURATION_MS,
    onStart: () => state.rebuildCells(),
    onUpdate(progress) {
      state.openingDoor = progress < 1 ? { ...square, progress } : undefined;
    },
  };
}

/** Lowers the wall that hid the passage at `square`, if that is next to the player. */
export function createSecretWallTween(
  state: SceneState,
  square: Point,
  levelRenderer: Pick<LevelRenderer, 'showFalseWall'>,
): Tween {
  let setWallProgress: ((progress: number) => void) | undefined;
  return {
    durationMs: OPEN_DURATION_MS,
    onStart() {
      state.rebuildCells();
      const { playerCell, cells } = state;
      const side = DIRECTIONS.find((direction) =>
        isSamePoint(getNeighbor(playerCell, direction), square),
      );
      setWallProgress =
        side &&
        levelRenderer.showFalseWall(
          cells.buildFalseWall(playerCell, side),
          cells.construction.passageHeight,
        );
    },
    onUpdate: (progress) => setWallProgress?.(progress),
  };
}
