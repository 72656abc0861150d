// The true state of a table, secrets included. Only the game master's window has one.

import { getCell, isInGrid } from '../../core/grid/grid.ts';
import { isAddedEntity } from '../../core/world/added-entities.ts';
import type {
  AdventureDefinition,
  AdventureEntity,
  AdventureFloor,
} from '../../core/world/adventure-definition.ts';
import { type Ground, getCellGround } from '../../core/world/ground.ts';
import type { Tile } from '../../core/world/level-view.ts';
import { findRoom, type Room } from '../../core/world/rooms.ts';
import { createModel } from '../../games/adventure/rules/create-model.ts';
import { TILES_BY_KIND } from '../../games/adventure/rules/level-view.ts';
import {
  type AdventureModel,
  isWall,
  type ModelEntity,
  type ModelKind,
} from '../../games/adventure/rules/model.ts';
import { evaluateSignal } from '../../games/adventure/rules/signals.ts';
import {
  getDepth,
  getX,
  getY,
  NOWHERE,
  type Square,
  toDirection,
  toPosition,
} from '../../games/adventure/rules/square.ts';
import { JournaledMap } from './journaled-map.ts';
import type { EntityOverride, Party, TableState } from './table-state.ts';

/** These start hidden unless the adventure says `hidden: false`. */
export const TRAP_KINDS: readonly ModelKind[] = ['spikes', 'launcher', 'trapdoor'];
const TARGET_KINDS: readonly ModelKind[] = [...TRAP_KINDS, 'gate', 'teleporter'];

export class TableWorld {
  readonly model: AdventureModel;
  readonly overrides: JournaledMap<EntityOverride>;
  /** By depth. */
  readonly rooms: readonly (readonly Room[])[];
  party: Party;
  private readonly sourceById = new Map<string, AdventureEntity>();
  private readonly entityById = new Map<string, ModelEntity>();
  private readonly entitiesBySquare = new Map<Square, ModelEntity[]>();

  constructor(definition: AdventureDefinition, state?: Pick<TableState, 'party' | 'overrides'>) {
    this.model = createModel(definition);
    const { player, entities } = this.model;
    this.party = state?.party ?? { square: player.home, facing: toDirection(player.heading) };
    this.overrides = new JournaledMap(state?.overrides);
    this.rooms = definition.levels.map((floor) =>
      floor.entities.filter((entity) => entity.kind === 'room'),
    );
    for (const source of definition.levels.flatMap((floor) => floor.entities))
      this.sourceById.set(source.kind === 'start' ? player.id : source.id, source);
    for (const entity of entities) {
      this.entityById.set(entity.id, entity);
      if (entity !== player) this.addToIndex(entity);
    }
  }

  getFloor(square: Square): AdventureFloor {
    return this.model.definition.levels[getDepth(square)] as AdventureFloor;
  }

  isOnMap(square: Square): boolean {
    const floor = this.model.definition.levels[getDepth(square)];
    return floor !== undefined && isInGrid(floor.grid, getX(square), getY(square));
  }

  /** The entity in the adventure's file. Undefined for a secret passage. */
  getSource(entity: ModelEntity): AdventureEntity | undefined {
    return this.sourceById.get(entity.id);
  }

  getRoomEntity(room: Room): ModelEntity {
    return this.entityById.get(room.id) as ModelEntity;
  }

  findRoom(square: Square): Room | undefined {
    return findRoom(this.rooms[getDepth(square)] ?? [], toPosition(square));
  }

  /** In the order of the file, hidden ones included. */
  getEntities(square: Square): readonly ModelEntity[] {
    return this.entitiesBySquare.get(square) ?? [];
  }

  /** Returns the secret passage on `square`, if it has not been found. */
  findSecretDoor(square: Square): ModelEntity | undefined {
    return this.getEntities(square).find(
      (entity) => entity.kind === 'secret-passage' && !this.isActive(entity),
    );
  }

  /** The entities that the party can see and act on. */
  getApparentEntities(square: Square): readonly ModelEntity[] {
    const entities = this.getEntities(square);
    if (entities.length === 0) return entities;
    if (this.findSecretDoor(square) || isWall(this.model, square)) return [];
    const isWalledUp = this.getTile(square) === 'wall';
    return entities.filter((entity) =>
      isWalledUp ? entity.kind === 'cracked-wall' : !this.isHidden(entity),
    );
  }

  getTile(square: Square): Tile {
    if (isWall(this.model, square)) return 'wall';
    let tile: Tile = 'floor';
    for (const entity of this.getEntities(square)) {
      const entityTile = TILES_BY_KIND[entity.kind]?.[Number(this.isActive(entity))];
      if (entityTile === 'wall') return entityTile;
      // A door takes precedence over the open secret passage that it is in.
      if (entityTile && (tile === 'floor' || entity.kind === 'door')) tile = entityTile;
    }
    return tile;
  }

  getGround(square: Square): Ground | undefined {
    return getCellGround(getCell(this.getFloor(square).grid, getX(square), getY(square)));
  }

  getSquare(entity: ModelEntity): Square {
    return (
      this.overrides.get(entity.index)?.square ?? (this.isSoloOnly(entity) ? NOWHERE : entity.home)
    );
  }

  /** True for what an import has added. It is not part of the game master's dungeon. */
  isSoloOnly(entity: ModelEntity): boolean {
    const source = this.getSource(entity);
    return source !== undefined && isAddedEntity(source);
  }

  isHidden(entity: ModelEntity): boolean {
    const source = this.getSource(entity);
    return (
      this.overrides.get(entity.index)?.isHidden ??
      (source && 'hidden' in source ? source.hidden : undefined) ??
      TRAP_KINDS.includes(entity.kind)
    );
  }

  isLocked(entity: ModelEntity): boolean {
    return this.overrides.get(entity.index)?.isLocked ?? entity.lock !== undefined;
  }

  isActive(entity: ModelEntity): boolean {
    if (entity.kind === 'gate' && this.isOccupied(entity.home)) return true;
    return this.overrides.get(entity.index)?.isActive ?? this.isActiveByDefault(entity);
  }

  /** The state that the adventure and its signals give `entity`, without its own override. */
  isActiveByDefault(entity: ModelEntity): boolean {
    const { kind } = entity;
    if (kind === 'plate') return !this.isHidden(entity) && this.isOccupied(entity.home);
    if (!TARGET_KINDS.includes(kind)) return entity.isInitiallyActive && !entity.species;
    return evaluateSignal(entity, (source) =>
      source.species ? this.getSquare(source) === NOWHERE : this.isActive(source),
    );
  }

  /** A hidden monster has no weight, because its effect would reveal it. */
  isOccupied(square: Square): boolean {
    return (
      square === this.party.square ||
      this.getEntities(square).some(
        (entity) => entity.category === 'occupant' && !this.isHidden(entity),
      )
    );
  }

  updateEntity(entity: ModelEntity, changes: EntityOverride): void {
    this.setOverride(entity, { ...this.overrides.get(entity.index), ...changes });
  }

  setOverride(entity: ModelEntity, override: EntityOverride | undefined): void {
    const square = this.getSquare(entity);
    const others = this.getEntities(square).filter((other) => other !== entity);
    if (others.length > 0) this.entitiesBySquare.set(square, others);
    else this.entitiesBySquare.delete(square);
    this.overrides.set(entity.index, override);
    this.addToIndex(entity);
  }

  /** Switching a source returns its targets to the control of their signals. */
  setActive(entity: ModelEntity, isActive: boolean): void {
    const isDefault = isActive === this.isActiveByDefault(entity);
    this.updateEntity(entity, { isActive: isDefault ? undefined : isActive });
    for (const target of entity.targets) this.updateEntity(target, { isActive: undefined });
  }

  private addToIndex(entity: ModelEntity): void {
    const square = this.getSquare(entity);
    if (square < 0) return;
    const entities = [...this.getEntities(square), entity].sort((a, b) => a.index - b.index);
    this.entitiesBySquare.set(square, entities);
  }
}
