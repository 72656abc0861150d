// What must hold of every settled state of an adventure. Signals are derived here a second time.

import assert from 'node:assert/strict';
import { isWall, type ModelEntity } from '../../src/games/adventure/rules/model.ts';
import {
  canEnter,
  findEntity,
  findHole,
  findSolid,
  getOccupant,
  isFinishedPlayer,
} from '../../src/games/adventure/rules/queries.ts';
import {
  FIELD_COUNT,
  Field,
  Mode,
  Simulation,
} from '../../src/games/adventure/rules/simulation.ts';
import { BELT, NOWHERE, type Square } from '../../src/games/adventure/rules/square.ts';

const BARRIER_KINDS = ['door', 'gate', 'cracked-wall', 'secret-passage'];
const SELF_SIGNALLED_KINDS = ['teleporter', 'spikes', 'launcher'];

export function assertInvariants(simulation: Simulation) {
  assert.equal(simulation.dirtySquares.length, 0, 'dirtySquares is not empty');
  for (const entity of simulation.model.entities) {
    const violation =
      entity.category === 'fixture'
        ? checkFixture(simulation, entity)
        : checkMovable(simulation, entity);
    if (violation) assert.fail(`${entity.kind} ${entity.id} ${violation}`);
  }
}

/** Asserts that the indexes of `simulation` equal those of one rebuilt from its values. */
export function assertIndexes(simulation: Simulation, previousValues: readonly number[]) {
  const rebuilt = new Simulation(simulation.model, simulation.values);
  const previous = previousValues.filter((_, slot) => slot % FIELD_COUNT === Field.Square);
  const current = simulation.model.entities.map((entity) => simulation.getSquare(entity));
  for (const square of new Set([BELT, ...previous, ...current]))
    assert(
      areEqual(simulation.getEntities(square), rebuilt.getEntities(square)),
      `The entities of square ${square} are stale`,
    );
  assert(areEqual(simulation.tickingEntities, rebuilt.tickingEntities), 'tickingEntities is stale');
  assert.equal(simulation.heldTreasureCount, rebuilt.heldTreasureCount);
}

export const areEqual = <T>(a: readonly T[], b: readonly T[]) =>
  a.length === b.length && a.every((value, index) => value === b[index]);

function checkFixture(simulation: Simulation, fixture: ModelEntity) {
  const expected = getExpectedActivity(simulation, fixture);
  return (
    expected !== undefined &&
    expected !== simulation.isActive(fixture) &&
    `should have isActive ${expected}`
  );
}

/** Returns undefined for a kind that keeps its own state. */
function getExpectedActivity(simulation: Simulation, fixture: ModelEntity) {
  const { kind, home, sources, needsAll, isInverted } = fixture;
  const isOccupied = getOccupant(simulation, home) !== undefined;
  if (kind === 'plate') return isOccupied || findEntity(simulation, home, 'stone') !== undefined;
  if (kind === 'button') return simulation.get(fixture, Field.Timer) > 0;
  if (!['gate', 'trapdoor', ...SELF_SIGNALLED_KINDS].includes(kind)) return undefined;
  const onCount = sources.filter((source) =>
    source.species ? simulation.getSquare(source) === NOWHERE : simulation.isActive(source),
  ).length;
  const isOn =
    sources.length === 0
      ? SELF_SIGNALLED_KINDS.includes(kind)
      : onCount >= (needsAll ? sources.length : 1);
  return isOn !== isInverted || (kind === 'gate' && isOccupied);
}

function checkMovable(simulation: Simulation, entity: ModelEntity) {
  const square = simulation.getSquare(entity);
  if (square === NOWHERE || square === BELT) return undefined;
  if (isWall(simulation.model, square)) return 'is in a wall';
  if (shouldFall(simulation, entity, square)) return 'has not fallen';
  if (entity.category !== 'occupant') return undefined;
  for (const other of simulation.getEntities(square)) {
    const isBlocking =
      (other.category === 'occupant' && other !== entity) ||
      (BARRIER_KINDS.includes(other.kind) && !simulation.isActive(other)) ||
      other.kind === 'chest' ||
      other.kind === 'brazier' ||
      other.kind === 'statue' ||
      (other.kind === 'exit' && entity !== simulation.player);
    if (isBlocking) return `shares its square with ${other.kind} ${other.id}`;
  }
  if (!entity.species) return undefined;
  const [health, mode] = [simulation.get(entity, Field.Value), simulation.get(entity, Field.Mode)];
  if (mode === Mode.Asleep && square !== entity.home) return 'is asleep away from its home';
  return (
    (health > entity.species.health || (health === 0) !== (mode === Mode.Down)) &&
    `has health ${health} in mode ${mode}`
  );
}

function shouldFall(simulation: Simulation, entity: ModelEntity, square: Square) {
  const hole = findHole(simulation, square);
  if (!hole || entity.category === 'fire' || isFinishedPlayer(simulation, entity)) return false;
  if (hole.destination === NOWHERE) return true;
  return entity.category === 'item'
    ? !findSolid(simulation, hole.destination)
    : canEnter(simulation, entity, hole.destination);
}
