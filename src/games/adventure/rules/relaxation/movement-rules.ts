// Where the player, monsters, blocks and missiles might go. Ranges, timing and health are ignored.

import type { Fact } from '../../../../core/engine/search/relaxed-graph.ts';
import { getHazard, type ModelEntity } from '../model.ts';
import { isStairs } from '../queries.ts';
import {
  getAdjacent,
  HEADINGS,
  type Heading,
  NOWHERE,
  rotateHeading,
  type Square,
} from '../square.ts';
import { isBlock, type Mover, type RelaxedWorld, type SignalLevel } from './relaxed-world.ts';

/** A monster must be lured, so its step costs more than the player's. */
const MONSTER_STEP_COST = 2;
const BLOCK_STEP_COST = 2;
const SHOVE_COST = 20;
/** For each square of pit or gate between the player and a monster. */
const PROXIMITY_COST = 8;

export const isHole = ({ kind }: ModelEntity): boolean => kind === 'pit' || kind === 'trapdoor';

const canAim = (world: RelaxedWorld): boolean =>
  world.hasKind('stone', 'fire-flask', 'hook', 'runestaff');

export function addMovementRules(world: RelaxedWorld): void {
  for (const square of world.squares) {
    for (const mover of world.movers) {
      for (const heading of HEADINGS) addMoverRules(world, mover, square, heading);
      for (const hole of world.getFixtures(square).filter(isHole))
        addPassageRule(world, mover, hole, 'momentary', 0, [world.getMoverFact(mover, square)]);
    }
    world.addRule(world.getReachFact(square), 0, world.getMoverFact('player', square));
    addProximityRules(world, square);
    if (canAim(world)) for (const heading of HEADINGS) addAimRules(world, square, heading);
  }
}

/** Returns what a missile needs to enter `square`, or undefined if nothing ever enters it. */
function getClearance(world: RelaxedWorld, square: Square): Fact[] | undefined {
  const fixtures = world.getFixtures(square);
  if (!world.squares.has(square) || fixtures.some(({ isSolid }) => isSolid)) return undefined;
  return fixtures
    .filter(({ kind }) => kind === 'door' || kind === 'secret-passage' || kind === 'cracked-wall')
    .map((fixture) => world.getStateFact(fixture, true));
}

function addMoverRules(world: RelaxedWorld, mover: Mover, from: Square, heading: Heading): void {
  const [to, behind] = [getAdjacent(from, heading), getAdjacent(from, heading, -1)];
  const clearance = getClearance(world, to);
  if (!clearance) return;
  const base = [world.getMoverFact(mover, from), ...clearance];
  if (mover === 'player') {
    const level = world.getFixtures(from).some(({ kind }) => kind === 'plate')
      ? 'momentary'
      : 'lasting';
    addStepRules(world, mover, to, level, 1, [...base, world.getVacancyFact(to)]);
    return;
  }
  const addStep = (cost: number, ...causes: Fact[]): void =>
    addStepRules(world, mover, to, 'momentary', cost, [...base, ...causes]);

  if (!isBlock(mover)) addStep(MONSTER_STEP_COST);
  else if (world.squares.has(behind)) {
    addStep(BLOCK_STEP_COST, world.getMoverFact('player', behind));
    for (const smasher of world.hasKind('minotaur') ? world.smashers : [])
      addStep(SHOVE_COST, world.getMoverFact(smasher, behind));
  }
  if (!world.hasKind('hook', 'runestaff')) return;
  const backward = rotateHeading(heading, 2);
  const beyond = getAdjacent(to, heading);
  if (isBlock(mover) && world.hasKind('hook') && world.squares.has(beyond))
    addStep(BLOCK_STEP_COST, world.getHeldFact('hook'), world.getAimFact(beyond, backward));
  if (!world.hasKind('runestaff')) return;
  // A swap slides its target along the line of fire, over pits and through gates.
  const swap = [...base, world.getHeldFact('runestaff'), world.getAimFact(to, backward)];
  world.addRule(world.getMoverFact(mover, to), BLOCK_STEP_COST + 1, ...swap);
  world.addRule(world.getMoverFact('player', from), 1, ...swap);
}

function addStepRules(
  world: RelaxedWorld,
  mover: Mover,
  square: Square,
  level: SignalLevel,
  cost: number,
  causes: readonly Fact[],
): void {
  if (getHazard(world.model, square)) return;
  const fixtures = world.getFixtures(square);
  const gates = fixtures.filter(({ kind }) => kind === 'gate');
  const entry = [...causes, ...gates.map((gate) => world.getStateFact(gate, true, level))];
  const footing: Fact[] = [];
  for (const fixture of fixtures) {
    const { kind, destination } = fixture;
    if (kind === 'trapdoor' || kind === 'teleporter')
      footing.push(world.getStateFact(fixture, false, level));
    else if (kind === 'pit' && destination !== NOWHERE) footing.push(world.fallback);
    else if (kind === 'pit' && !isBlock(mover)) footing.push(world.getStateFact(fixture, true));
    else if (kind === 'pit' && isBlock(mover)) {
      footing.push(world.getBridgeFact(fixture, mover));
      world.addRule(world.getWeightFact(fixture, mover), cost, ...entry);
    }
    if (mover === 'player' || !isStairs(fixture))
      addPassageRule(world, mover, fixture, level, cost, entry);
  }
  world.addRule(world.getMoverFact(mover, square), cost, ...entry, ...footing);
}

/** Adds a rule if `fixture` is stairs, a teleporter or a drop. */
function addPassageRule(
  world: RelaxedWorld,
  mover: Mover,
  fixture: ModelEntity,
  level: SignalLevel,
  cost: number,
  causes: readonly Fact[],
): void {
  const { kind, destination } = fixture;
  if (!world.squares.has(destination)) return;
  const signals =
    kind === 'trapdoor' || kind === 'teleporter' ? [world.getStateFact(fixture, true, level)] : [];
  world.addRule(world.getMoverFact(mover, destination), cost, ...causes, ...signals);
}

function addProximityRules(world: RelaxedWorld, square: Square): void {
  const proximity = world.getProximityFact(square);
  world.addRule(proximity, 0, world.getMoverFact('player', square));
  const clearance = getClearance(world, square);
  for (const neighbor of HEADINGS.map((heading) => getAdjacent(square, heading)))
    if (clearance && world.squares.has(neighbor))
      world.addRule(proximity, PROXIMITY_COST, world.getProximityFact(neighbor), ...clearance);
}

function addAimRules(world: RelaxedWorld, square: Square, heading: Heading): void {
  const aim = world.getAimFact(square, heading);
  world.addRule(aim, 1, world.getMoverFact('player', square));
  if (world.hasKind('hook'))
    world.addRule(world.getReachFact(square), 1, aim, world.getHeldFact('hook'));
  const next = getAdjacent(square, heading);
  const clearance = getClearance(world, next);
  if (clearance) world.addRule(world.getAimFact(next, heading), 1, aim, ...clearance);
  for (const fixture of world.getFixtures(square))
    if (fixture.kind === 'teleporter')
      world.addRule(
        world.getAimFact(fixture.destination, heading),
        0,
        aim,
        world.getStateFact(fixture, true, 'momentary'),
      );
}
