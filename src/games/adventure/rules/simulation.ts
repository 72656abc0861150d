// An adventure's mutable state is one array of integers. Every write is journaled, which gives
// undo, forecasts and the solver a cost that depends only on what changed.

import type { AdventureEvent } from './events.ts';
import type { AdventureModel, ModelEntity } from './model.ts';
import { BELT, NOWHERE, type Square } from './square.ts';

/** Each entity has these slots, in this order. Saves store the numbers. */
export const Field = {
  Square: 0,
  /** A creature's health, or 1 if a mechanism is active. */
  Value: 1,
  /** Turns left. For the player, the clock of the rhythms. */
  Timer: 2,
  Heading: 3,
  Mode: 4,
  /** The square that a bear is going to. For the player, the number of turns taken. */
  Target: 5,
} as const;
export type Field = (typeof Field)[keyof typeof Field];
export const FIELD_COUNT = 6;

/** A monster's mode. The player's is `Asleep` until it is `Won`. Saves store the numbers. */
export const Mode = {
  Asleep: 0,
  Awake: 1,
  WindingUp: 2,
  Resting: 3,
  Webbed: 4,
  Down: 5,
  Dozing: 6,
  Won: 7,
} as const;

/** Alternating slots and their previous values, oldest first. */
export type StatePatch = number[];

const NO_ENTITIES: readonly ModelEntity[] = [];

export class Simulation {
  readonly model: AdventureModel;
  readonly player: ModelEntity;
  /** Indexed by slot: `entity.index * FIELD_COUNT + field`. */
  readonly values: number[];
  /** Undefined while nobody needs events, as in a search. */
  events: AdventureEvent[] | undefined;
  /** The writes since the last `takePatch`. */
  journal: StatePatch = [];
  /** The squares whose mechanisms have yet to settle. */
  readonly dirtySquares: Square[] = [];
  /** The awake monsters and the running timers. Replaced, never mutated, so it is safe to iterate. */
  tickingEntities: readonly ModelEntity[] = [];
  /** Held treasure is counted, not listed, so that the belt stays short. */
  heldTreasureCount = 0;
  /** Each list is in entity order, so the result of a turn never depends on earlier ones. */
  private readonly entitiesBySquare = new Map<Square, readonly ModelEntity[]>();

  constructor(model: AdventureModel, values: number[]) {
    this.model = model;
    this.player = model.player;
    this.values = values;
    for (const entity of model.entities) this.addToSquare(entity, this.getSquare(entity));
    this.tickingEntities = model.entities.filter((entity) => this.isTicking(entity));
  }

  get(entity: ModelEntity, field: Field): number {
    return this.values[entity.index * FIELD_COUNT + field] as number;
  }

  set(entity: ModelEntity, field: Field, value: number): void {
    this.setSlot(entity.index * FIELD_COUNT + field, value);
  }

  getSquare(entity: ModelEntity): Square {
    return this.get(entity, Field.Square);
  }

  isActive(mechanism: ModelEntity): boolean {
    return this.get(mechanism, Field.Value) === 1;
  }

  /** `square` may be BELT, whose list omits treasure. The result is never mutated. */
  getEntities(square: Square): readonly ModelEntity[] {
    return this.entitiesBySquare.get(square) ?? NO_ENTITIES;
  }

  setSlot(slot: number, value: number): void {
    const previous = this.values[slot] as number;
    if (previous === value) return;
    this.journal.push(slot, previous);
    this.writeSlot(slot, value);
  }

  /** Returns the writes since the last call. */
  takePatch(): StatePatch {
    const patch = this.journal;
    this.journal = [];
    return patch;
  }

  /** Undoes the writes of `patch`, which must be the latest ones. */
  revertPatch(patch: Readonly<StatePatch>): void {
    for (let index = patch.length - 2; index >= 0; index -= 2)
      this.writeSlot(patch[index] as number, patch[index + 1] as number);
  }

  private writeSlot(slot: number, value: number): void {
    const index = (slot / FIELD_COUNT) | 0;
    const field = slot - index * FIELD_COUNT;
    if (field !== Field.Square && field !== Field.Timer && field !== Field.Mode) {
      this.values[slot] = value;
      return;
    }
    const entity = this.model.entities[index] as ModelEntity;
    const wasTicking = this.isTicking(entity);
    if (field === Field.Square) {
      this.removeFromSquare(entity, this.values[slot] as number);
      this.addToSquare(entity, value);
    }
    this.values[slot] = value;
    if (wasTicking === this.isTicking(entity)) return;
    this.tickingEntities = wasTicking
      ? removeEntity(this.tickingEntities, entity)
      : insertInOrder(this.tickingEntities, entity);
  }

  private isTicking(entity: ModelEntity): boolean {
    if (entity.species)
      return this.get(entity, Field.Mode) !== Mode.Asleep && this.getSquare(entity) !== NOWHERE;
    return entity !== this.player && this.get(entity, Field.Timer) > 0;
  }

  private addToSquare(entity: ModelEntity, square: Square): void {
    if (square === BELT && entity.kind === 'treasure') this.heldTreasureCount++;
    else if (square !== NOWHERE)
      this.entitiesBySquare.set(square, insertInOrder(this.getEntities(square), entity));
  }

  private removeFromSquare(entity: ModelEntity, square: Square): void {
    if (square === NOWHERE) return;
    if (square === BELT && entity.kind === 'treasure') {
      this.heldTreasureCount--;
      return;
    }
    const entities = this.getEntities(square);
    this.entitiesBySquare.set(
      square,
      entities.length === 1 ? NO_ENTITIES : removeEntity(entities, entity),
    );
  }
}

// These run at every step of a search, where plain loops are faster than `toSpliced` and `filter`.
function insertInOrder(entities: readonly ModelEntity[], entity: ModelEntity): ModelEntity[] {
  const result = new Array<ModelEntity>(entities.length + 1);
  let index = entities.length;
  for (; index > 0 && (entities[index - 1] as ModelEntity).index > entity.index; index--)
    result[index] = entities[index - 1] as ModelEntity;
  result[index] = entity;
  while (index-- > 0) result[index] = entities[index] as ModelEntity;
  return result;
}

function removeEntity(entities: readonly ModelEntity[], entity: ModelEntity): ModelEntity[] {
  const result = new Array<ModelEntity>(entities.length - 1);
  let count = 0;
  for (const other of entities) if (other !== entity) result[count++] = other;
  return result;
}
