// The facts of an adventure's relaxation, and the constant layout that its rules are built from.

import { type Fact, RelaxedGraph } from '../../../../core/engine/search/relaxed-graph.ts';
import type { AdventureModel, ModelEntity, ModelKind } from '../model.ts';
import { isSmasher } from '../queries.ts';
import type { Heading, Square } from '../square.ts';

/** The cost of a rule that only keeps the relaxation sound. A plan uses it if it has no other way. */
const FALLBACK_COST = 500;

/**
 * What can be on a square. An entity stands for itself, `smasher` for every ogre and minotaur, and
 * `monster` for all other monsters.
 */
export type Mover = 'player' | 'monster' | 'smasher' | ModelEntity;

const MAX_TRACKED_MONSTERS = 8;

export const isBlock = (mover: Mover): mover is ModelEntity =>
  typeof mover !== 'string' && mover.kind === 'block';

/** A `lasting` signal does not count the player's own weight, so the player can walk away from it. */
export type SignalLevel = 'lasting' | 'momentary';

export class RelaxedWorld {
  readonly graph = new RelaxedGraph();
  readonly model: AdventureModel;
  /** Every square that is not a wall. */
  readonly squares: ReadonlySet<Square>;
  readonly blocks: readonly ModelEntity[];
  readonly stones: readonly ModelEntity[];
  readonly movers: readonly Mover[];
  readonly smashers: readonly Mover[];
  /** What can stay on a plate while the player walks away. */
  readonly weights: readonly Mover[];
  /** Reached at FALLBACK_COST. */
  readonly fallback = this.graph.createFact();
  /** Telling monsters apart is slower, and matters only if one could count on two plates. */
  private readonly tracksMonsters: boolean;
  private readonly kinds: ReadonlySet<ModelKind>;
  private readonly fixturesBySquare = new Map<Square, ModelEntity[]>();
  private readonly factsByName = new Map<Mover | string, Map<number | string, Fact>>();

  constructor(model: AdventureModel, squares: ReadonlySet<Square>) {
    this.model = model;
    this.squares = squares;
    this.kinds = new Set(model.entities.map(({ kind }) => kind));
    this.blocks = model.entities.filter(({ kind }) => kind === 'block');
    const monsters = model.entities.filter(({ species }) => species);
    const hasSeveralPlates = ({ sources }: ModelEntity): boolean =>
      sources.filter(({ kind }) => kind === 'plate').length > 1;
    this.tracksMonsters =
      monsters.length <= MAX_TRACKED_MONSTERS && model.entities.some(hasSeveralPlates);
    const listMovers = (entities: readonly ModelEntity[]): Mover[] => [
      ...new Set(entities.map((entity) => this.getMover(entity))),
    ];
    this.movers = listMovers([model.player, ...monsters, ...this.blocks]);
    this.smashers = listMovers(monsters.filter(isSmasher));
    this.stones = model.entities.filter(({ kind }) => kind === 'stone');
    this.weights = [...this.movers.slice(1), ...this.stones];
    for (const entity of model.entities)
      if (entity.category === 'fixture')
        this.fixturesBySquare.set(entity.home, [...this.getFixtures(entity.home), entity]);
    this.graph.addRule(this.fallback, FALLBACK_COST, []);
  }

  hasKind(...kinds: ModelKind[]): boolean {
    return kinds.some((kind) => this.kinds.has(kind));
  }

  getFixtures(square: Square): readonly ModelEntity[] {
    return this.fixturesBySquare.get(square) ?? [];
  }

  addRule(effect: Fact, cost: number, ...preconditions: Fact[]): void {
    this.graph.addRule(effect, cost, preconditions);
  }

  getMover(entity: ModelEntity): Mover {
    if (entity === this.model.player) return 'player';
    if (!entity.species || this.tracksMonsters) return entity;
    return isSmasher(entity) ? 'smasher' : 'monster';
  }

  getMoverFact(mover: Mover, square: Square): Fact {
    return this.getFact(mover, square);
  }

  /** No block is on `square`. */
  getVacancyFact(square: Square): Fact {
    return this.getFact('vacant', square, true);
  }

  /** A missile of the player's can be on `square`, flying along `heading`. */
  getAimFact(square: Square, heading: Heading): Fact {
    return this.getFact('aim', square * 4 + heading);
  }

  /** The player is near enough to `square` to draw a monster there. Only estimates depend on it. */
  getProximityFact(square: Square): Fact {
    return this.getFact('proximity', square);
  }

  /** The player can take an item from `square`. */
  getReachFact(square: Square): Fact {
    return this.getFact('reach', square);
  }

  /** Each treasure and stone has its own fact. Other items have one for their kind. */
  getHeldFact(item: ModelKind | ModelEntity): Fact {
    if (typeof item === 'string') return this.getFact('held', item);
    return this.getFact(
      'held',
      item.kind === 'treasure' || item.kind === 'stone' ? item.index : item.kind,
    );
  }

  /** A mechanism is active, or a monster is dead. With `isOn` false, the opposite. */
  getStateFact(entity: ModelEntity, isOn: boolean, level: SignalLevel = 'lasting'): Fact {
    const hasLevels = entity.sources.length > 0 || (entity.kind === 'plate' && isOn);
    const isMomentary = hasLevels && level === 'momentary';
    return this.getFact('state', entity.index * 4 + Number(isOn) * 2 + Number(isMomentary));
  }

  /** `weight` is on a plate, or fills a pit. */
  getWeightFact(fixture: ModelEntity, weight: Mover): Fact {
    return this.getFact(weight, fixture.id);
  }

  /** `pit` was filled by something other than `block`. */
  getBridgeFact(pit: ModelEntity, block: ModelEntity): Fact {
    return this.getFact('bridge', pit.index * this.model.entities.length + block.index);
  }

  /** A dragon or a balrog is alive. */
  getFlameFact(): Fact {
    return this.getFact('flame', 0);
  }

  private getFact(name: Mover | string, argument: number | string, isAssumed = false): Fact {
    let facts = this.factsByName.get(name);
    if (!facts) {
      facts = new Map();
      this.factsByName.set(name, facts);
    }
    let fact = facts.get(argument);
    if (fact === undefined) {
      fact = this.graph.createFact(isAssumed);
      facts.set(argument, fact);
    }
    return fact;
  }
}
