// Settling always ends: a teleporter moves only what steps onto it, so the only changes that
// settling itself makes to a plate are falls and deaths, which cannot be repeated.

import { damageEntity } from './damage.ts';
import { dropIntoHole } from './falling.ts';
import { shootMissile } from './missiles.ts';
import { getHazard, type ModelEntity } from './model.ts';
import { placeEntity } from './movement.ts';
import { findEntity, getOccupant, getOutcome } from './queries.ts';
import { isSignalled, isStriking, setActive } from './signals.ts';
import { Field, type Simulation } from './simulation.ts';
import {
  FLOOR_STRIDE,
  getAdjacent,
  getDepth,
  HEADINGS,
  NOWHERE,
  rotateHeading,
  type Square,
} from './square.ts';
import { wakeMonster } from './waking.ts';

const DART_DAMAGE = 2;
const SPIKE_DAMAGE = 3;
const FIRE_DAMAGE = 2;
const FIRE_TURNS = 3;
/** In steps, along a row or a column. */
const SPIKE_HEARING_DISTANCES = [1, 2, 3];

/** Settles every mechanism at the start of an adventure. */
export function initializeMechanisms(simulation: Simulation): void {
  for (const entity of simulation.model.entities) {
    // A signal that is on from the start does not begin, so it shoots no dart.
    if (entity.kind === 'launcher') simulation.set(entity, Field.Value, 1);
    if (entity.category === 'fixture') simulation.dirtySquares.push(entity.home);
  }
  settleMechanisms(simulation);
}

export function settleMechanisms(simulation: Simulation): void {
  const { dirtySquares } = simulation;
  if (dirtySquares.length === 0) return;
  let weighedCount = 0;
  for (let index = 0; index < dirtySquares.length; index++) {
    // Plates first, so that no target reacts to one plate before another has taken its weight.
    while (weighedCount < dirtySquares.length)
      settlePlate(simulation, dirtySquares[weighedCount++] as Square);
    const square = dirtySquares[index] as Square;
    for (const entity of simulation.getEntities(square))
      if (entity.category === 'fixture') settleFixture(simulation, entity);
    if (getHazard(simulation.model, square)) dropIntoHole(simulation, square);
    // Something may be waiting above for this square to be free.
    if (simulation.model.landingSquares.has(square)) dirtySquares.push(square - FLOOR_STRIDE);
  }
  // Setting `length` would free the array's storage at every turn.
  while (dirtySquares.length > 0) dirtySquares.pop();
}

const isWeight = ({ category, kind }: ModelEntity): boolean =>
  category === 'occupant' || kind === 'stone';

function settlePlate(simulation: Simulation, square: Square): void {
  const plate = findEntity(simulation, square, 'plate');
  if (plate) setActive(simulation, plate, simulation.getEntities(square).some(isWeight));
}

function settleFixture(simulation: Simulation, fixture: ModelEntity): void {
  const { kind, home } = fixture;
  if (kind === 'gate') {
    const isObstructed = getOccupant(simulation, home) !== undefined;
    const isLifted = fixture.isManual && simulation.isActive(fixture);
    setActive(simulation, fixture, isObstructed || isLifted || isSignalled(simulation, fixture));
  } else if (
    kind === 'trapdoor' ||
    kind === 'teleporter' ||
    kind === 'spikes' ||
    kind === 'launcher'
  ) {
    const wasActive = simulation.isActive(fixture);
    setActive(simulation, fixture, isSignalled(simulation, fixture));
    if (!wasActive && simulation.isActive(fixture)) triggerTrap(simulation, fixture);
  }
  if (kind === 'pit' || kind === 'trapdoor') dropIntoHole(simulation, home);
}

function triggerTrap(simulation: Simulation, trap: ModelEntity): void {
  if (trap.kind === 'launcher' && trap.period === 0) fireLauncher(simulation, trap);
  const occupant = getOccupant(simulation, trap.home);
  // Spikes hurt only the monsters that are awake.
  if (trap.kind === 'spikes' && occupant?.species) wakeMonster(simulation, occupant);
}

function fireLauncher(simulation: Simulation, launcher: ModelEntity): void {
  shootMissile(simulation, launcher, rotateHeading(launcher.heading, 2), 'dart', DART_DAMAGE);
}

export function lightFire(simulation: Simulation, fire: ModelEntity, square: Square): void {
  placeEntity(simulation, fire, square);
  // The timer also counts down at the end of this turn.
  simulation.set(fire, Field.Timer, FIRE_TURNS + 1);
  for (const heading of HEADINGS) {
    const brazier = findEntity(simulation, getAdjacent(square, heading), 'brazier');
    if (brazier) setActive(simulation, brazier, true);
  }
}

/** The end of a turn: rhythms strike, fire burns and timers count down. */
export function tickMechanisms(simulation: Simulation): void {
  const { model, player } = simulation;
  simulation.set(
    player,
    Field.Timer,
    (simulation.get(player, Field.Timer) + 1) % model.clockPeriod,
  );
  const playerSquare = simulation.getSquare(player);
  for (const launcher of model.launcherIndex.findNearby(playerSquare))
    if (isStriking(simulation, launcher)) fireLauncher(simulation, launcher);
  applyHazards(simulation, player);
  for (const entity of simulation.tickingEntities) {
    if (entity.species && getDepth(simulation.getSquare(entity)) === getDepth(playerSquare))
      applyHazards(simulation, entity);
  }
  for (const entity of simulation.tickingEntities)
    if (!entity.species) tickTimer(simulation, entity);
}

/** Whether spikes near the player have just risen. Those that are always up make no sound. */
export function canHearSpikes(simulation: Simulation): boolean {
  if (getOutcome(simulation) !== 'playing') return false;
  const origin = simulation.getSquare(simulation.player);
  return HEADINGS.some((heading) =>
    SPIKE_HEARING_DISTANCES.some((distance) => {
      const square = getAdjacent(origin, heading, distance);
      const spikes = square >= 0 ? findEntity(simulation, square, 'spikes') : undefined;
      return spikes !== undefined && spikes.period > 1 && isStriking(simulation, spikes);
    }),
  );
}

function applyHazards(simulation: Simulation, creature: ModelEntity): void {
  const square = simulation.getSquare(creature);
  const spikes = findEntity(simulation, square, 'spikes');
  if (spikes && isStriking(simulation, spikes))
    damageEntity(simulation, creature, SPIKE_DAMAGE, 'spikes');
  if (simulation.getSquare(creature) === square && findEntity(simulation, square, 'fire'))
    damageEntity(simulation, creature, FIRE_DAMAGE, 'fire');
}

function tickTimer(simulation: Simulation, entity: ModelEntity): void {
  const turnsLeft = simulation.get(entity, Field.Timer) - 1;
  simulation.set(entity, Field.Timer, turnsLeft);
  if (turnsLeft > 0) return;
  if (entity.kind === 'fire') placeEntity(simulation, entity, NOWHERE);
  else setActive(simulation, entity, false);
}
