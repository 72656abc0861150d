// Predicts the next turn by playing it and reverting it, so no rule is written twice.

import { toRelativeStep } from '../../../core/engine/moves.ts';
import type { SquareMarker, StepStyle } from '../../../core/world/world-object.ts';
import type { AdventureEvent } from './events.ts';
import { getAnnouncedSquares } from './heavy-attacks.ts';
import { MISSILE_RANGES, traceFlight } from './missiles.ts';
import type { ModelEntity } from './model.ts';
import { type PlayAction, playAction } from './play-action.ts';
import { getFacing } from './player-moves.ts';
import { findHole, getOutcome, isPassable } from './queries.ts';
import { getTurnsToStrike } from './signals.ts';
import { Field, Mode, type Simulation } from './simulation.ts';
import {
  getAdjacent,
  HEADINGS,
  rotateHeading,
  type Square,
  toDirection,
  toHeading,
  toSquare,
} from './square.ts';

export type Forecast = Readonly<Record<StepStyle, ReadonlyMap<Square, SquareMarker>>>;

interface Prediction {
  readonly events: readonly AdventureEvent[];
  /** The health that the player would lose. */
  readonly damage: number;
}

export function predictAction(simulation: Simulation, action: PlayAction): Prediction {
  const { player, events: outerEvents, journal } = simulation;
  const health = simulation.get(player, Field.Value);
  const events: AdventureEvent[] = [];
  [simulation.events, simulation.journal] = [events, []];
  playAction(simulation, action);
  const damage = Math.max(health - simulation.get(player, Field.Value), 0);
  simulation.revertPatch(simulation.journal);
  [simulation.events, simulation.journal] = [outerEvents, journal];
  return { events, damage };
}

/**
 * `damage` is given for the player's square and the open ones beside it, which is where it matters.
 * It depends on the style of step, because the shield and gargoyles depend on the facing.
 */
export function forecastTurn(simulation: Simulation): Forecast {
  const forecast = { relative: new Map(), compass: new Map() };
  if (getOutcome(simulation) !== 'playing') return forecast;
  const mark = (square: Square, fields: Partial<SquareMarker>, style?: StepStyle): void => {
    for (const markers of style ? [forecast[style]] : Object.values(forecast))
      markers.set(square, { damage: 0, isTargeted: false, ...markers.get(square), ...fields });
  };
  const origin = simulation.getSquare(simulation.player);
  const waiting = predictAction(simulation, 'wait');
  if (waiting.damage > 0) mark(origin, { damage: waiting.damage });
  for (const event of waiting.events) {
    if (event.type !== 'stepped' || event.entity.kind === 'block') continue;
    const { from, heading } = event;
    mark(getAdjacent(toSquare(from.x, from.y, from.depth), toHeading(heading)), {
      stepHeading: heading,
    });
  }
  const facing = toDirection(getFacing(simulation));
  for (const heading of HEADINGS) {
    const [square, direction] = [getAdjacent(origin, heading), toDirection(heading)];
    if (!isPassable(simulation, square) || findHole(simulation, square)) continue;
    for (const style of ['relative', 'compass'] as const) {
      const step = style === 'compass' ? direction : toRelativeStep(direction, facing);
      const { damage } = predictAction(simulation, step);
      if (damage > 0) mark(square, { damage }, style);
    }
  }
  for (const square of findTargetedSquares(simulation)) mark(square, { isTargeted: true });
  return forecast;
}

function* findTargetedSquares(simulation: Simulation): Generator<Square> {
  for (const entity of simulation.tickingEntities) {
    const isWindingUp = entity.species && simulation.get(entity, Field.Mode) === Mode.WindingUp;
    if (isWindingUp) yield* getAnnouncedSquares(simulation, entity);
  }
  const playerSquare = simulation.getSquare(simulation.player);
  for (const launcher of simulation.model.launcherIndex.findNearby(playerSquare))
    if (simulation.isActive(launcher) && getTurnsToStrike(simulation, launcher) === 1)
      yield* findDartSquares(simulation, launcher);
}

/** The line goes on past the player, who may step along it. */
function* findDartSquares(simulation: Simulation, launcher: ModelEntity): Generator<Square> {
  const heading = rotateHeading(launcher.heading, 2);
  let origin = getAdjacent(launcher.home, launcher.heading);
  for (let range = MISSILE_RANGES.dart; range > 0;) {
    const { squares, target } = traceFlight(simulation, origin, heading, 'dart', range);
    yield* squares;
    if (target?.category !== 'occupant') return;
    origin = simulation.getSquare(target);
    yield origin;
    if (target !== simulation.player) return;
    range -= squares.length + 1;
  }
}
