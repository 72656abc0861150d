// An optimistic model of an adventure, which estimates the turns to a win. It permits all that the
// rules do and more, so a state that it cannot win is lost. A new way to move or to switch anything
// needs a rule here: relaxation.test.ts fails if play ever reaches what this model excludes.

import { type Fact, TRUE_FACT } from '../../../../core/engine/search/relaxed-graph.ts';
import { Terrain } from '../../../../core/grid/grid.ts';
import { type AdventureModel, getHazard, type ModelEntity } from '../model.ts';
import { Field, Mode, type Simulation } from '../simulation.ts';
import { BELT, getAdjacent, HEADINGS, NOWHERE, type Square, toSquare } from '../square.ts';
import { addMechanismRules } from './mechanism-rules.ts';
import { addMovementRules, isHole } from './movement-rules.ts';
import { RelaxedWorld } from './relaxed-world.ts';

/** Limits the squares times the kinds of mover, and so the time and memory of the rules. */
const MAX_GRAPH_SIZE = 20_000;
const MAX_ENTITIES = 1000;
const MAX_BLOCKS = 24;
/** Makes a plan prefer a block or a stone to a monster. */
const LURE_COST = 40;
const COST_PER_HEALTH = 3;

export class Relaxation {
  readonly world: RelaxedWorld;
  private readonly exitGoal: Fact;
  private readonly treasureGoal: Fact;

  constructor(world: RelaxedWorld) {
    const { graph, model } = world;
    this.world = world;
    this.exitGoal = graph.createFact();
    this.treasureGoal = graph.createFact();
    addMovementRules(world);
    addMechanismRules(world);
    const treasures = model.entities.filter(({ kind }) => kind === 'treasure');
    world.addRule(
      this.treasureGoal,
      0,
      ...treasures.map((item) => world.getHeldFact(item)),
      ...(model.hasExit ? [this.exitGoal] : []),
    );
    for (const { kind, home } of model.entities)
      if (kind === 'exit') world.addRule(this.exitGoal, 0, world.getMoverFact('player', home));
    graph.freeze();
  }

  /** Returns Infinity only if the state is lost. */
  estimateCost(simulation: Simulation, needsTreasure: boolean): number {
    this.loadState(simulation);
    return this.world.graph.estimateCost(needsTreasure ? this.treasureGoal : this.exitGoal);
  }

  loadState(simulation: Simulation): void {
    const { world } = this;
    world.graph.beginState();
    for (const entity of world.model.entities) {
      const square = simulation.getSquare(entity);
      if (entity.species) this.loadMonster(simulation, entity, square);
      else if (entity.category === 'fixture') this.loadFixture(simulation, entity);
      else if (square === NOWHERE) continue;
      else if (entity.category === 'item') this.loadItem(entity, square);
      else if (entity.kind === 'block') this.loadBlock(entity, square);
      else if (entity.kind === 'player') world.addRule(world.getMoverFact('player', square), 0);
    }
  }

  private loadMonster(simulation: Simulation, monster: ModelEntity, square: Square): void {
    const { world } = this;
    const { kind } = monster;
    const dead = world.getStateFact(monster, true);
    if (square === NOWHERE) {
      world.addRule(dead, 0);
      return;
    }
    const isAwake = simulation.get(monster, Field.Mode) !== Mode.Asleep;
    const comesToPlayer = isAwake && kind !== 'kobold';
    const killCost = COST_PER_HEALTH * simulation.get(monster, Field.Value) + 1;
    world.addRule(world.getStateFact(monster, false), 0);
    if (kind === 'dragon' || kind === 'balrog') world.addRule(world.getFlameFact(), 0);
    for (const approach of [world.getProximityFact(square), world.fallback]) {
      world.graph.addRule(
        dead,
        killCost,
        [comesToPlayer ? TRUE_FACT : approach],
        isAwake && !comesToPlayer,
      );
      world.graph.addRule(
        world.getMoverFact(world.getMover(monster), square),
        LURE_COST,
        [approach],
        isAwake,
      );
    }
    for (const item of monster.contents) world.addRule(world.getHeldFact(item), 2, dead);
  }

  private loadFixture(simulation: Simulation, fixture: ModelEntity): void {
    const { world } = this;
    const { kind, home } = fixture;
    const isActive = simulation.isActive(fixture);
    // A target's state follows from its sources.
    if (kind === 'gate' || kind === 'trapdoor' || kind === 'teleporter') return;
    if (kind !== 'plate' || !isActive) world.addRule(world.getStateFact(fixture, isActive), 0);
    else
      for (const entity of simulation.getEntities(home))
        if (entity.kind === 'stone' || entity.species)
          world.addRule(world.getWeightFact(fixture, world.getMover(entity)), 0);
    if (kind === 'pit' && isActive)
      for (const block of world.blocks) world.addRule(world.getBridgeFact(fixture, block), 0);
    for (const item of isActive ? [] : fixture.contents)
      world.addRule(world.getHeldFact(item), 0, world.getStateFact(fixture, true));
  }

  private loadItem(item: ModelEntity, square: Square): void {
    const { world } = this;
    const held = world.getHeldFact(item);
    if (square === BELT) world.addRule(held, 0);
    else world.addRule(held, 2, world.getReachFact(square));
    if (world.getFixtures(square).some(({ destination }) => destination !== NOWHERE))
      world.addRule(held, 0, world.fallback);
  }

  private loadBlock(block: ModelEntity, square: Square): void {
    const { world } = this;
    const vacancy = world.getVacancyFact(square);
    world.addRule(world.getMoverFact(block, square), 0);
    world.graph.retractFact(vacancy);
    for (const nearby of [square, ...HEADINGS.map((heading) => getAdjacent(square, heading))]) {
      if (!world.squares.has(nearby)) continue;
      const canVanish = world
        .getFixtures(nearby)
        .some((fixture) => isHole(fixture) || fixture.kind === 'teleporter');
      if (canVanish || getHazard(world.model, nearby)) world.addRule(vacancy, 0);
      else if (nearby !== square) world.addRule(vacancy, 0, world.getMoverFact(block, nearby));
    }
  }
}

const relaxations = new WeakMap<AdventureModel, Relaxation | undefined>();

/** Returns undefined for an adventure that is too large to have one. */
export function getRelaxation(model: AdventureModel): Relaxation | undefined {
  if (!relaxations.has(model)) {
    const blockCount = model.entities.filter(({ kind }) => kind === 'block').length;
    const isSmall = model.entities.length <= MAX_ENTITIES && blockCount <= MAX_BLOCKS;
    const squares = isSmall ? listOpenSquares(model, MAX_GRAPH_SIZE / (blockCount + 4)) : undefined;
    relaxations.set(model, squares && new Relaxation(new RelaxedWorld(model, squares)));
  }
  return relaxations.get(model);
}

function listOpenSquares(
  { definition }: AdventureModel,
  maxCount: number,
): Set<Square> | undefined {
  const squares = new Set<Square>();
  for (const [depth, { grid }] of definition.levels.entries()) {
    for (let index = 0; index < grid.cells.length; index++) {
      if (grid.cells[index] === Terrain.Wall) continue;
      squares.add(toSquare(index % grid.width, Math.floor(index / grid.width), depth));
      if (squares.size > maxCount) return undefined;
    }
  }
  return squares;
}
