import type { Missile } from '../../../core/engine/action-events.ts';
import type { Direction, Point } from '../../../core/grid/direction.ts';
import type { EntityId } from '../../../core/world/entity.ts';
import { toCellKey } from '../../mesh/cell-mesh-cache.ts';
import type { LevelSnapshot, SquareSnapshot } from './level-snapshot.ts';
import { type ExitStyle, PresentedObject } from './presented-object.ts';

export interface MissileFlight {
  readonly missile: Missile;
  readonly heading: Direction;
  readonly from: Point;
  readonly to: Point;
  progress: number;
}

export const hasLitBrazier = ({ objects }: SquareSnapshot): boolean =>
  objects.some(({ kind, isActive }) => kind === 'brazier' && isActive);

/** Differs between two states of a square whose cell meshes differ. */
const getMeshSignature = (square: SquareSnapshot): string =>
  hasLitBrazier(square) ? 'lit' : square.tile;

/**
 * The objects, markers and tiles around the player, as they have been shown so far. Events change
 * it during a turn, and the turn's snapshot then corrects it, so it cannot diverge from the rules.
 */
export class ObjectScene {
  readonly objects = new Map<EntityId, PresentedObject>();
  /** Objects that the level no longer has, until their exit animation ends. */
  readonly exitingObjects = new Set<PresentedObject>();
  readonly flights = new Set<MissileFlight>();
  markedSquares: readonly SquareSnapshot[] = [];
  /** The snapshot from which cell meshes are built. */
  terrain: LevelSnapshot;
  private readonly meshSignatures = new Map<number, string>();
  private readonly onMeshChange: (square: Point) => void;

  /** Call `reset` before drawing. */
  constructor(snapshot: LevelSnapshot, onMeshChange: (square: Point) => void) {
    this.terrain = snapshot;
    this.onMeshChange = onMeshChange;
  }

  /** Shows `snapshot` at once, and ends every animation. */
  reset(snapshot: LevelSnapshot): void {
    if (snapshot.depth !== this.terrain.depth) this.meshSignatures.clear();
    this.terrain = snapshot;
    for (const collection of [this.objects, this.exitingObjects, this.flights]) collection.clear();
    this.applyStates(snapshot);
    for (const { scale } of this.objects.values()) scale.skipToTarget();
  }

  applyTerrain(snapshot: LevelSnapshot): void {
    if (snapshot.depth !== this.terrain.depth) return;
    this.terrain = snapshot;
    for (const square of snapshot.squares) {
      const key = toCellKey(square.x, square.y);
      const signature = getMeshSignature(square);
      const previous = this.meshSignatures.get(key);
      if (signature === previous) continue;
      this.meshSignatures.set(key, signature);
      // Any other square may have changed since a neighbor's mesh read it from the live level.
      if (previous || (signature !== 'wall' && signature !== 'floor')) this.onMeshChange(square);
    }
  }

  /** Applies what no event reports: statuses, timers, markers and new objects. It moves nothing. */
  applyStates(snapshot: LevelSnapshot): void {
    this.applyTerrain(snapshot);
    this.markedSquares = snapshot.squares.filter(
      ({ marker, destinationLabel }) => marker || destinationLabel,
    );
    for (const square of snapshot.squares) {
      for (const state of square.objects) {
        const existing = this.objects.get(state.id);
        existing?.setState(state);
        if (existing) continue;
        const added = new PresentedObject(state, square);
        added.scale.value = 0;
        this.objects.set(state.id, added);
      }
    }
  }

  /** Moves each object to its square in `snapshot`, and removes those that it lacks. */
  applyPositions(snapshot: LevelSnapshot): void {
    const missingIds = new Set(this.objects.keys());
    for (const { x, y, objects } of snapshot.squares) {
      for (const { id } of objects) {
        missingIds.delete(id);
        const object = this.objects.get(id);
        if (object) Object.assign(object, { x, y });
      }
    }
    for (const id of missingIds)
      this.removeObject(id, this.objects.get(id)?.state.kind === 'fire' ? 'shrink' : undefined);
  }

  /** Without `exitStyle`, the object disappears at once. */
  removeObject(id: EntityId, exitStyle?: ExitStyle): void {
    const object = this.objects.get(id);
    this.objects.delete(id);
    if (!object || !exitStyle) return;
    object.startExit(exitStyle);
    this.exitingObjects.add(object);
  }

  /** Returns whether anything changed. */
  advanceBy(deltaMs: number): boolean {
    let hasChanged = false;
    for (const object of [...this.objects.values(), ...this.exitingObjects]) {
      if (object.advanceBy(deltaMs)) hasChanged = true;
      if (object.exit?.progress.value === 1) this.exitingObjects.delete(object);
    }
    return hasChanged;
  }
}
