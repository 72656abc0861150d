import { wrapIndex } from '../../../core/math/wrap-index.ts';
import { toEntity } from './events.ts';
import type { ModelEntity } from './model.ts';
import { Field, type Simulation } from './simulation.ts';
import { NOWHERE, toPosition } from './square.ts';

/** Sets a mechanism's state, and schedules its square and its targets to settle. */
export function setActive(simulation: Simulation, mechanism: ModelEntity, isActive: boolean): void {
  if (simulation.isActive(mechanism) === isActive) return;
  simulation.set(mechanism, Field.Value, Number(isActive));
  simulation.events?.push({
    type: 'switched',
    entity: toEntity(mechanism),
    position: toPosition(mechanism.home),
    isActive,
  });
  simulation.dirtySquares.push(mechanism.home);
  notifyTargets(simulation, mechanism);
}

export function notifyTargets(simulation: Simulation, source: ModelEntity): void {
  for (const target of source.targets) simulation.dirtySquares.push(target.home);
}

/** With no source, a trap or a teleporter is always signalled. */
export function evaluateSignal(
  { sources, kind, needsAll, isInverted }: ModelEntity,
  isOn: (source: ModelEntity) => boolean,
): boolean {
  if (sources.length === 0) return (kind !== 'gate' && kind !== 'trapdoor') !== isInverted;
  return (needsAll ? sources.every(isOn) : sources.some(isOn)) !== isInverted;
}

/** A monster signals once it is dead. */
export const isSignalled = (simulation: Simulation, target: ModelEntity): boolean =>
  evaluateSignal(target, (source) =>
    source.species ? simulation.getSquare(source) === NOWHERE : simulation.isActive(source),
  );

export function pressButton(simulation: Simulation, button: ModelEntity): void {
  // The timer also counts down at the end of this turn.
  simulation.set(button, Field.Timer, button.period + 1);
  setActive(simulation, button, true);
}

/** Returns how many turns from now a trap's rhythm strikes: 0 if it struck in the latest turn. */
export function getTurnsToStrike(simulation: Simulation, { period, phase }: ModelEntity): number {
  if (period === 0) return 0;
  return wrapIndex(phase - simulation.get(simulation.player, Field.Timer), period);
}

export const isStriking = (simulation: Simulation, trap: ModelEntity): boolean =>
  simulation.isActive(trap) && getTurnsToStrike(simulation, trap) === 0;

/** A gate that nothing can open serves as iron bars. */
export const isFixedGate = (simulation: Simulation, entity: ModelEntity): boolean =>
  entity.kind === 'gate' &&
  !entity.isManual &&
  entity.sources.length === 0 &&
  !simulation.isActive(entity);
