// The invariants that the rules rely on, checked for a decoded state and each state that undo restores.

import { isInGrid } from '../../../core/grid/grid.ts';
import { assertValid } from '../../../core/serialization/validation.ts';
import type { AdventureState } from '../rules/adventure-state.ts';
import { type AdventureModel, isWall, type ModelEntity } from '../rules/model.ts';
import { FIELD_COUNT, Field, Mode } from '../rules/simulation.ts';
import { BELT, NOWHERE, type Square, toPosition, toSquare } from '../rules/square.ts';

/** Above any health or timer, so that a change of balance does not invalidate saves. */
const MAX_AMOUNT = 999;

export function assertValidState(model: AdventureModel, state: AdventureState): void {
  const { entities } = model;
  const values = [...state.values];
  const occupantCounts = new Map<Square, number>();
  const getSquare = ({ index }: ModelEntity): Square =>
    values[index * FIELD_COUNT + Field.Square] as Square;
  function countOccupant(entity: ModelEntity, change: number): void {
    const square = getSquare(entity);
    if (entity.category === 'occupant' && square !== NOWHERE)
      occupantCounts.set(square, (occupantCounts.get(square) ?? 0) + change);
  }
  function assertEntity(entity: ModelEntity, chunkName: string): void {
    const isAlone =
      entity.category !== 'occupant' || (occupantCounts.get(getSquare(entity)) ?? 0) <= 1;
    assertValid(
      isAlone && hasValidSlots(model, entity, values),
      `${chunkName} has an impossible state for entity ${entity.index}, of kind ${entity.kind}`,
    );
  }

  for (const entity of entities) countOccupant(entity, 1);
  for (const entity of entities) assertEntity(entity, 'values');
  for (const patch of state.history.toReversed()) {
    assertValid(
      patch.length > 0 && patch.length % 2 === 0,
      'undo has an entry that is not pairs of numbers',
    );
    const changedEntities = new Set<ModelEntity>();
    for (let index = patch.length - 2; index >= 0; index -= 2) {
      const slot = patch[index] as number;
      const entity = entities[Math.floor(slot / FIELD_COUNT)];
      assertValid(entity, `undo names slot ${slot}, which does not exist`);
      countOccupant(entity, -1);
      values[slot] = patch[index + 1] as number;
      countOccupant(entity, 1);
      changedEntities.add(entity);
    }
    for (const entity of changedEntities) assertEntity(entity, 'undo');
  }
  assertValid(
    new Set(state.readNotes).size === state.readNotes.length &&
      state.readNotes.every((index) => entities[index]?.kind === 'note' || entities[index]?.text),
    'notes has an entry that is repeated or is not a note',
  );
}

function hasValidSlots(
  model: AdventureModel,
  entity: ModelEntity,
  values: readonly number[],
): boolean {
  const get = (field: Field): number => values[entity.index * FIELD_COUNT + field] as number;
  const isAtMost = (field: Field, max: number): boolean => get(field) >= 0 && get(field) <= max;
  const [square, mode] = [get(Field.Square), get(Field.Mode)];
  if (!isAtMost(Field.Heading, 3)) return false;
  if (entity === model.player) {
    return (
      isOpenSquare(model, square) &&
      isAtMost(Field.Value, model.definition.hero.health) &&
      isAtMost(Field.Timer, MAX_AMOUNT) &&
      isAtMost(Field.Target, 1e12) &&
      (mode === Mode.Asleep || mode === Mode.Won)
    );
  }
  const isPlaced = square === NOWHERE || isOpenSquare(model, square);
  if (entity.species) {
    const isDisabled = mode === Mode.Resting || mode === Mode.Webbed || mode === Mode.Down;
    return (
      isPlaced &&
      isAtMost(Field.Value, MAX_AMOUNT) &&
      isAtMost(Field.Timer, MAX_AMOUNT) &&
      (!isDisabled || get(Field.Timer) > 0) &&
      isAtMost(Field.Mode, Mode.Dozing) &&
      isAtMost(Field.Target, toSquare(0, 0, model.definition.levels.length + 1))
    );
  }
  const hasTimer = entity.category === 'fire' || entity.category === 'fixture';
  const isValidSquare =
    entity.category === 'fixture'
      ? square === entity.home
      : isPlaced || (entity.category === 'item' && square === BELT);
  return (
    isValidSquare &&
    isAtMost(Field.Value, 1) &&
    isAtMost(Field.Timer, hasTimer ? MAX_AMOUNT : 0) &&
    mode === Mode.Asleep &&
    get(Field.Target) === 0
  );
}

function isOpenSquare(model: AdventureModel, square: Square): boolean {
  const { x, y, depth } = toPosition(square);
  const grid = model.definition.levels[depth]?.grid;
  return (
    grid !== undefined &&
    isInGrid(grid, x, y) &&
    toSquare(x, y, depth) === square &&
    !isWall(model, square)
  );
}
