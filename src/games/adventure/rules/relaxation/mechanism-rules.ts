// What might switch each mechanism. A signal, once possible, is taken to last.

import type { Fact } from '../../../../core/engine/search/relaxed-graph.ts';
import { isSwitchKind } from '../../../../core/world/entity-kinds.ts';
import type { ModelEntity } from '../model.ts';
import { FLOOR_STRIDE, getAdjacent, HEADINGS, NOWHERE } from '../square.ts';
import { isHole } from './movement-rules.ts';
import type { Mover, RelaxedWorld, SignalLevel } from './relaxed-world.ts';

const SIGNAL_LEVELS: readonly SignalLevel[] = ['lasting', 'momentary'];
/** The cost of getting under a gate that only its occupant holds open. */
const PROPPED_GATE_COST = 10;
/** The cost of a wait for a button to release, or of taking the weight off a plate. */
const RELEASE_COST = 5;
const MAX_WEIGHT_ASSIGNMENTS = 1000;
/** Of gates, only a manual one gets the rules of an obstacle. */
const HAND_OPERATED_KINDS = ['door', 'gate', 'secret-passage', 'chest', 'brazier'];

export function addMechanismRules(world: RelaxedWorld): void {
  for (const stone of world.stones)
    world.addRule(world.getHeldFact('stone'), 0, world.getHeldFact(stone));
  for (const fixture of world.model.entities) {
    if (fixture.category !== 'fixture') continue;
    const { kind } = fixture;
    if (isSwitchKind(kind)) addSwitchRules(world, fixture);
    else if (kind === 'plate') addPlateRules(world, fixture);
    else if (kind === 'pit') addPitRules(world, fixture);
    else if (kind === 'gate' || kind === 'trapdoor' || kind === 'teleporter')
      addTargetRules(world, fixture);
    else addObstacleRules(world, fixture);
    if (fixture.isManual) addObstacleRules(world, fixture);
  }
}

function addSwitchRules(world: RelaxedWorld, mechanism: ModelEntity): void {
  const { kind, home, heading } = mechanism;
  const missile = world.getHeldFact(kind === 'lever' ? 'hook' : 'stone');
  for (const isOn of kind === 'lever' ? [true, false] : [true]) {
    const effect = world.getStateFact(mechanism, isOn);
    world.addRule(effect, 2, world.getMoverFact('player', home));
    world.addRule(effect, 2, missile, world.getAimFact(home, heading));
  }
  if (kind === 'lever') return;
  for (const smasher of world.smashers)
    world.addRule(world.getStateFact(mechanism, true), 1, world.getMoverFact(smasher, home));
  world.addRule(world.getStateFact(mechanism, false), RELEASE_COST);
}

function addPlateRules(world: RelaxedWorld, plate: ModelEntity): void {
  const { home } = plate;
  const [lasting, momentary] = SIGNAL_LEVELS.map((level) =>
    world.getStateFact(plate, true, level),
  ) as [Fact, Fact];
  for (const weight of world.weights) world.addRule(lasting, 0, world.getWeightFact(plate, weight));
  for (const mover of world.movers)
    if (mover !== 'player')
      world.addRule(world.getWeightFact(plate, mover), 0, world.getMoverFact(mover, home));
  // A stone reaches it by a throw, or by a fall from any floor above.
  const landings = [home];
  for (const square of landings)
    if (world.model.landingSquares.has(square)) landings.push(square - FLOOR_STRIDE);
  for (const stone of world.stones) {
    const [effect, held] = [world.getWeightFact(plate, stone), world.getHeldFact(stone)];
    for (const square of landings)
      for (const heading of HEADINGS)
        world.addRule(effect, 2, held, world.getAimFact(square, heading));
    if (landings.length > 1) world.addRule(effect, 0, held, world.fallback);
  }
  // What enters an open hole presses its plate before it falls.
  if (world.getFixtures(home).some(isHole)) world.addRule(momentary, 0, world.fallback);
  world.addRule(momentary, 0, lasting);
  world.addRule(momentary, 0, world.getMoverFact('player', home));
  world.addRule(world.getStateFact(plate, false), RELEASE_COST);
}

function addPitRules(world: RelaxedWorld, pit: ModelEntity): void {
  if (pit.destination !== NOWHERE) return;
  for (const block of world.blocks) {
    const filled = world.getWeightFact(pit, block);
    world.addRule(filled, 0, world.getMoverFact(block, pit.home));
    world.addRule(world.getStateFact(pit, true), 0, filled);
    for (const other of world.blocks)
      if (other !== block) world.addRule(world.getBridgeFact(pit, other), 0, filled);
  }
}

function addTargetRules(world: RelaxedWorld, target: ModelEntity): void {
  const { kind, home, sources, needsAll, isInverted, destination } = target;
  for (const level of SIGNAL_LEVELS) {
    for (const isOn of [true, false]) {
      const effect = world.getStateFact(target, isOn !== isInverted, level);
      const signals = sources.map((source) => world.getStateFact(source, isOn, level));
      if (sources.length === 0)
        world.addRule(world.getStateFact(target, (kind === 'teleporter') !== isInverted), 0);
      else if (needsAll !== isOn) for (const signal of signals) world.addRule(effect, 0, signal);
      else if (!isOn || level === 'momentary') world.addRule(effect, 0, ...signals);
      else
        for (const weights of listWeightAssignments(world, sources))
          world.addRule(effect, 0, ...signals, ...weights);
    }
    // What enters stays there if the destination is blocked.
    if (destination !== NOWHERE)
      world.addRule(world.getStateFact(target, false, level), 0, world.fallback);
    for (const mover of kind === 'gate' ? world.movers : [])
      if (mover !== 'player')
        world.addRule(
          world.getStateFact(target, true, level),
          PROPPED_GATE_COST,
          world.getMoverFact(mover, home),
        );
  }
}

/** Returns each way to load the plates among `sources` that uses no entity twice. */
function listWeightAssignments(world: RelaxedWorld, sources: readonly ModelEntity[]): Fact[][] {
  const plates = sources.filter(({ kind }) => kind === 'plate');
  if (plates.length < 2 || world.weights.length ** plates.length > MAX_WEIGHT_ASSIGNMENTS)
    return [[]];
  let assignments: Mover[][] = [[]];
  for (const _ of plates)
    assignments = assignments.flatMap((used) =>
      world.weights
        .filter((weight) => typeof weight === 'string' || !used.includes(weight))
        .map((weight) => [...used, weight]),
    );
  return assignments.map((weights) =>
    plates.map((plate, index) => world.getWeightFact(plate, weights[index] as Mover)),
  );
}

/** The fixtures that are worked from an adjacent square. */
function addObstacleRules(world: RelaxedWorld, fixture: ModelEntity): void {
  const { kind, home, lock } = fixture;
  const effect = world.getStateFact(fixture, true);
  if (kind === 'brazier') world.addRule(effect, 0, world.getFlameFact(), world.fallback);
  for (const square of HEADINGS.map((heading) => getAdjacent(home, heading))) {
    if (!world.squares.has(square)) continue;
    if (HAND_OPERATED_KINDS.includes(kind))
      world.addRule(
        effect,
        2,
        world.getMoverFact('player', square),
        ...(lock ? [world.getHeldFact(`${lock}-key`)] : []),
      );
    for (const smasher of kind === 'cracked-wall' ? world.smashers : [])
      world.addRule(effect, 2, world.getMoverFact(smasher, square));
    if (kind === 'cracked-wall' || kind === 'brazier')
      for (const heading of HEADINGS)
        world.addRule(
          effect,
          4,
          world.getHeldFact('fire-flask'),
          world.getAimFact(square, heading),
        );
  }
}
