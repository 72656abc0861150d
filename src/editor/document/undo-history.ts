import { type Grid, Terrain } from '../../core/grid/grid.ts';
import { clamp } from '../../core/math/clamp.ts';
import { getEntitiesAt } from '../../ui/map-view/floor-view.ts';
import { getGridRect, type SquareRect, unionRects } from '../tools/shapes.ts';
import {
  type Draft,
  findStart,
  getFloorEntities,
  getGrid,
  isSolid,
  listGrids,
  type MapDraft,
  mapGrids,
} from './draft.ts';
import {
  appendChange,
  applyCellRuns,
  type CellRuns,
  type DraftChange,
  type DraftSnapshot,
  resizeGrid,
  setCell,
} from './draft-change.ts';

const UNBOUNDED_RECT: SquareRect = { left: 0, bottom: 0, right: Infinity, top: Infinity };

/**
 * A draft with its undo and redo stacks. Changes accumulate in a pending step until `commitStep`.
 */
export class UndoHistory {
  draft: Draft;
  /** The floor that edits apply to. Undo and redo return to the floor of their step. */
  depth: number;
  readonly undoStack: DraftChange[][] = [];
  readonly redoStack: DraftChange[][] = [];
  /** Every grid that the draft has had. A grid's index is its id. */
  private readonly grids: Grid[] = [];
  private readonly depthByStep = new WeakMap<DraftChange[], number>();
  private pendingChanges: DraftChange[] = [];
  private dirtyRect: SquareRect | undefined;

  constructor(draft: Draft) {
    this.draft = draft;
    this.depth = findStart(draft)?.depth ?? 0;
  }

  get grid(): Grid {
    return getGrid(this.draft, this.depth);
  }

  setDepth(depth: number): void {
    this.depth = clamp(depth, 0, listGrids(this.draft).length - 1);
  }

  /** A solid `cell` is never painted on the start or on an entity. */
  paintRect(rect: SquareRect, cell: number, depth = this.depth): void {
    const { draft } = this;
    const entities = getFloorEntities(draft, depth);
    const isOccupied = (x: number, y: number): boolean =>
      draft.kind === 'adventure'
        ? getEntitiesAt(entities, x, y).length > 0
        : x === draft.start.x && y === draft.start.y;
    this.setCells(
      rect,
      isSolid(cell) ? (x, y) => (isOccupied(x, y) ? undefined : cell) : cell,
      depth,
    );
  }

  /** Sets each square of `rect` to `source`, or to what it returns unless that is undefined. */
  setCells(
    rect: SquareRect,
    source: number | ((x: number, y: number) => number | undefined),
    depth = this.depth,
  ): void {
    const grid = getGrid(this.draft, depth);
    const gridId = this.getGridId(grid);
    const lastChange = this.pendingChanges.at(-1);
    const isContinued = Array.isArray(lastChange) && lastChange[0] === gridId;
    const runs: CellRuns = isContinued ? lastChange : [gridId];
    for (let y = rect.bottom; y <= rect.top; y++) {
      for (let x = rect.left; x <= rect.right; x++) {
        const cell = typeof source === 'number' ? source : source(x, y);
        if (cell !== undefined) setCell(grid.cells, y * grid.width + x, cell, runs);
      }
    }
    if (!isContinued && runs.length > 1) this.pendingChanges.push(runs);
    this.dirtyRect = unionRects(rect, this.dirtyRect);
  }

  /** Changes only the grid. The caller moves what is on it. */
  resizeGrid(width: number, height: number, depth = this.depth): void {
    const grid = getGrid(this.draft, depth);
    if (width === grid.width && height === grid.height) return;
    // Fill the cropped area with wall first, so that the delta records only its other cells.
    const bounds = getGridRect(grid);
    this.setCells({ ...bounds, left: width }, Terrain.Wall, depth);
    this.setCells({ ...bounds, top: bounds.top - height }, Terrain.Wall, depth);
    const from = { width: grid.width, height: grid.height };
    this.recordChange({ type: 'size', gridId: this.getGridId(grid), from, to: { width, height } });
  }

  /** Replaces everything but the cells. A grid of `draft` that is new becomes part of the history. */
  setDraft(draft: Draft): void {
    if (draft === this.draft) return;
    const [from, to] = [this.toSnapshot(this.draft), this.toSnapshot(draft)];
    this.recordChange({ type: 'fields', from, to });
  }

  setProperties(properties: Partial<Omit<MapDraft, 'grid' | 'kind'>>): void {
    const isChanged = Object.entries(properties).some(
      ([name, value]) => JSON.stringify(Object(this.draft)[name]) !== JSON.stringify(value),
    );
    if (isChanged) this.setDraft({ ...this.draft, ...properties });
  }

  /** Replaces the content with `draft`, and records only the difference. */
  replaceDraft(draft: Draft): void {
    const floorCount = listGrids(this.draft).length;
    const merged = mapGrids(draft, (grid, depth) => {
      if (depth >= floorCount) return grid;
      this.resizeGrid(grid.width, grid.height, depth);
      this.setCells(getGridRect(grid), (x, y) => grid.cells[y * grid.width + x], depth);
      return getGrid(this.draft, depth);
    });
    const [from, to] = [this.draft, merged].map((value) => toCanonicalJson(this.toSnapshot(value)));
    if (from !== to) this.setDraft(merged);
  }

  get hasPendingChanges(): boolean {
    return this.pendingChanges.length > 0;
  }

  /** Pushes the pending step on the undo stack, or merges it into the previous step. */
  commitStep(mergesWithPrevious = false): void {
    if (!this.hasPendingChanges) return;
    const step = (mergesWithPrevious && this.undoStack.pop()) || [];
    for (const change of this.pendingChanges.splice(0)) appendChange(step, change);
    this.undoStack.push(step);
    this.depthByStep.set(step, this.depth);
    this.redoStack.length = 0;
  }

  rollBackStep(): void {
    this.applyStep(this.pendingChanges.splice(0), 'from');
  }

  undo(): void {
    const step = this.undoStack.pop();
    if (step) this.redoStack.push(this.applyStep(step, 'from'));
  }

  redo(): void {
    const step = this.redoStack.pop();
    if (step) this.undoStack.push(this.applyStep(step, 'to'));
  }

  /** Returns and resets the bounds of the cells that may have changed. */
  takeDirtyRect(): SquareRect | undefined {
    const { dirtyRect } = this;
    this.dirtyRect = undefined;
    return dirtyRect;
  }

  private getGridId(grid: Grid): number {
    const id = this.grids.indexOf(grid);
    return id >= 0 ? id : this.grids.push(grid) - 1;
  }

  private toSnapshot(draft: Draft): DraftSnapshot {
    return mapGrids(draft, (grid) => this.getGridId(grid));
  }

  private recordChange(change: DraftChange): void {
    appendChange(this.pendingChanges, change);
    this.applyChange(change, 'to');
    this.setDepth(this.depth);
  }

  private applyChange(change: DraftChange, side: 'from' | 'to'): void {
    const getGridById = (id: number): Grid => this.grids[id] as Grid;
    if (Array.isArray(change)) applyCellRuns(getGridById(change[0]), change);
    else if (change.type === 'fields') this.draft = mapGrids(change[side], getGridById);
    else {
      const snapshot = this.toSnapshot(this.draft);
      this.grids[change.gridId] = resizeGrid(getGridById(change.gridId), change[side]);
      this.draft = mapGrids(snapshot, getGridById);
    }
  }

  private applyStep(step: DraftChange[], side: 'from' | 'to'): DraftChange[] {
    for (const change of side === 'to' ? step : step.toReversed()) {
      this.applyChange(change, side);
      this.dirtyRect = UNBOUNDED_RECT;
    }
    this.setDepth(this.depthByStep.get(step) ?? this.depth);
    return step;
  }
}

/** Independent of the order of each object's keys. */
const toCanonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_, child) =>
    child?.constructor === Object
      ? Object.fromEntries(Object.entries(child).sort(([a], [b]) => (a < b ? -1 : 1)))
      : child,
  );
