import type { Rgb } from '../../../assets/lighting-presets.ts';
import type { Point } from '../../core/grid/direction.ts';
import { isSamePoint } from '../../core/grid/direction.ts';
import type { Entity, EntityId } from '../../core/world/entity.ts';
import { BLACK } from '../effects/colors.ts';
import type { CellLayout } from '../layout/cell-layout.ts';
import type { ClipState } from '../models/pose-sampler.ts';

export interface EntityAnimation {
  readonly clipState?: ClipState;
  /** How far the entity has sunk into the floor, from 0 to 1. */
  readonly sinkProgress: number;
  /** How far a blow has pushed the entity away from the camera. */
  readonly knockback: number;
  /** Light added to this entity only. */
  readonly tint: Rgb;
}

/** An entity and its cell. */
interface EntityInCell extends Point {
  readonly entity: Entity;
}

const NO_ANIMATION: EntityAnimation = { sinkProgress: 0, knockback: 0, tint: BLACK };

/** The animation state of each entity on the current level, by id. */
export class EntityAnimations {
  private readonly animations = new Map<EntityId, EntityAnimation>();
  private retainedEntity: EntityInCell | undefined;

  get(id: EntityId): EntityAnimation {
    return this.animations.get(id) ?? NO_ANIMATION;
  }

  update(id: EntityId, changes: Partial<EntityAnimation>): void {
    this.animations.set(id, { ...this.get(id), ...changes });
  }

  delete(id: EntityId): void {
    this.animations.delete(id);
    if (this.retainedEntity?.entity.id === id) this.retainedEntity = undefined;
  }

  /** Draws a removed entity until `delete` is called. It hides the entity that has replaced it. */
  retainEntity(placed: EntityInCell): void {
    this.retainedEntity = placed;
  }

  getEntityInCell(layout: CellLayout, { x, y }: Point): Entity | undefined {
    const retained = this.retainedEntity;
    const isRetainedHere =
      retained &&
      isSamePoint(layout.getCanonicalCell(retained.x, retained.y), layout.getCanonicalCell(x, y));
    return isRetainedHere ? retained.entity : layout.getEntity(x, y);
  }
}
