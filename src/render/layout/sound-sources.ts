import type { Point } from '../../core/grid/direction.ts';
import { computeFieldOfView } from '../../core/grid/field-of-view.ts';
import { type EntityKind, RELICS } from '../../core/world/entity-kinds.ts';
import type { CellLayout } from './cell-layout.ts';
import { findTorch } from './torch-placement.ts';

/** In cells. */
const AUDIBLE_RANGE = 4;
const TREASURE_KINDS: readonly EntityKind[] = ['treasure', 'gem', 'gold', 'orb-of-zot', ...RELICS];

/**
 * Finds the torches and treasures in line of sight of `eye`, in any direction. Secret passages
 * block it.
 */
export function findSoundSources(
  layout: CellLayout,
  eye: Point,
  isDark: (x: number, y: number) => boolean,
): { torches: Point[]; treasures: Point[] } {
  const isBlocked = (x: number, y: number): boolean => layout.isOpaque(x, y) || isDark(x, y);
  const openCells = new Map<string, Point>();
  const visitCell = (x: number, y: number): void => {
    if (!isBlocked(x, y)) openCells.set(`${x} ${y}`, { x, y });
  };
  computeFieldOfView(eye, isBlocked, visitCell, AUDIBLE_RANGE);
  const cells = [...openCells.values()];
  return {
    torches: cells
      .flatMap(({ x, y }) => findTorch(layout, x, y) ?? [])
      .map(({ x, y }) => ({ x, y })),
    treasures: cells.filter(({ x, y }) =>
      TREASURE_KINDS.includes(layout.getEntity(x, y)?.kind as EntityKind),
    ),
  };
}
