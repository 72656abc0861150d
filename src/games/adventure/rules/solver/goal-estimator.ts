import { KeyTable, mixHash } from '../../../../core/engine/search/key-table.ts';
import type { ModelEntity } from '../model.ts';
import { getRelaxation } from '../relaxation/relaxation.ts';
import { Field, Mode } from '../simulation.ts';
import { BELT, getDepth, getX, getY, type Square } from '../square.ts';
import type { AdventureSpace } from './adventure-space.ts';
import { createRouteEstimator } from './route-estimator.ts';
import { StateFeature } from './state-feature.ts';

/** Examining this many preconditions takes about as long as playing a turn. */
const PRECONDITIONS_PER_STATE = 200;
/** So does resetting this many rules. */
const RULES_PER_STATE = 40_000;
const TURNS_PER_FLOOR = 100;
const MAX_COMPARED_GOALS = 16;

/** Estimates the turns from the current state to a win. Returns Infinity only if it is lost. */
export type GoalEstimator = () => number;

/** `space` must be in its initial state. */
export function createGoalEstimator(space: AdventureSpace): GoalEstimator {
  const { simulation, needsTreasure } = space;
  const estimateRoute = createRouteEstimator(space);
  if (estimateRoute) return estimateRoute;
  const relaxation = getRelaxation(simulation.model);
  if (!relaxation) return createDistanceEstimator(space);
  const { graph } = relaxation.world;
  // States that differ only in timers and where the monsters are share an estimate.
  const layout = new StateFeature(space, (entity) => {
    const value = simulation.get(entity, Field.Value);
    if (entity.species)
      return mixHash(
        entity.index,
        value * 2 + Number(simulation.get(entity, Field.Mode) === Mode.Asleep),
      );
    if (entity.category === 'fixture') return mixHash(entity.index, value);
    return entity.category === 'fire' || entity === simulation.player
      ? 0
      : space.getEntityHash(entity);
  });
  const resetCost = Math.ceil(graph.permanentRuleCount / RULES_PER_STATE);
  const cache = new KeyTable();
  return () => {
    const high = layout.update();
    const low = mixHash(high, simulation.getSquare(simulation.player));
    const cached = cache.get(low, high);
    if (cached > 0) return cached - 1;
    const estimate = relaxation.estimateCost(simulation, needsTreasure);
    space.stateCount += resetCost + Math.floor(graph.workCount / PRECONDITIONS_PER_STATE);
    if (estimate < Infinity && !graph.isPlanVolatile) cache.recordMaximum(low, high, estimate + 1);
    return estimate;
  };
}

/** For a large adventure: the distance to the nearest goal, ignoring walls. */
function createDistanceEstimator(space: AdventureSpace): GoalEstimator {
  const { simulation, needsTreasure } = space;
  const { entities, player, treasureCount } = simulation.model;
  const getGap = (a: Square, b: Square): number =>
    Math.abs(getX(a) - getX(b)) +
    Math.abs(getY(a) - getY(b)) +
    TURNS_PER_FLOOR * Math.abs(getDepth(a) - getDepth(b));
  const getPlayerGap = (goal: ModelEntity): number =>
    getGap(simulation.getSquare(player), simulation.getSquare(goal));
  const listGoals = (goalKind: string): ModelEntity[] =>
    entities
      .filter((entity) => entity.kind === goalKind && simulation.getSquare(entity) >= 0)
      .sort((a, b) => getPlayerGap(a) - getPlayerGap(b));
  const exits = listGoals('exit').slice(0, MAX_COMPARED_GOALS);
  const treasures = needsTreasure ? listGoals('treasure') : [];
  const collected = new StateFeature(space, (entity) =>
    Number(needsTreasure && entity.kind === 'treasure' && simulation.getSquare(entity) === BELT),
  );
  return () => {
    const goals: ModelEntity[] = [];
    for (const treasure of treasures)
      if (simulation.getSquare(treasure) >= 0 && goals.push(treasure) === MAX_COMPARED_GOALS) break;
    const gaps = (goals.length > 0 ? goals : exits).map(getPlayerGap);
    return (
      (gaps.length > 0 ? Math.min(...gaps) : 0) +
      TURNS_PER_FLOOR * (treasureCount - collected.update())
    );
  };
}
