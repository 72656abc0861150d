import type { Rules } from '../../../core/engine/rules.ts';
import type { AdventureDefinition } from '../../../core/world/adventure-definition.ts';
import type { AdventureState, AdventureView } from './adventure-state.ts';
import { createModel } from './create-model.ts';
import type { AdventureEvent } from './events.ts';
import { canHearSpikes } from './mechanisms.ts';
import type { AdventureModel } from './model.ts';
import { MonsterSightings } from './monster-sightings.ts';
import { findDescribedLoot, findReadableNotes, isInscription, NoteJournal } from './notes.ts';
import { PLAY_ACTIONS, type PlayAction, playAction, startSimulation } from './play-action.ts';
import { getFacing } from './player-moves.ts';
import { createView, type Runtime, updatePerception } from './player-view.ts';
import { getOutcome } from './queries.ts';
import { Simulation } from './simulation.ts';
import { indexTeleporterLinks } from './teleporter-links.ts';

export type AdventureAction = PlayAction | 'undo';

export const ADVENTURE_ACTIONS: readonly AdventureAction[] = [...PLAY_ACTIONS, 'undo'];

export interface AdventureRules extends Rules<AdventureState, AdventureView, AdventureEvent> {
  readonly model: AdventureModel;
  /** For predictions. Any change to it must be reverted. */
  getSimulation(state: AdventureState): Simulation;
}

export function createAdventureRules(definition: AdventureDefinition): AdventureRules {
  const model = createModel(definition);
  const runtimes = new WeakMap<AdventureState, Runtime>();
  function getRuntime(state: AdventureState): Runtime {
    let runtime = runtimes.get(state);
    if (!runtime) {
      const simulation = new Simulation(model, state.values);
      runtime = {
        simulation,
        noteJournal: new NoteJournal(model, state.readNotes),
        sightings: new MonsterSightings(),
        teleporterLinks: indexTeleporterLinks(model),
        visibleSquares: new Set(),
      };
      updatePerception(runtime, state);
      runtimes.set(state, runtime);
    }
    return runtime;
  }

  return {
    model,
    getSimulation: (state) => getRuntime(state).simulation,
    createInitialState() {
      const { values } = startSimulation(model);
      const state = { values, history: [], seen: definition.levels.map(() => ({})), readNotes: [] };
      const { simulation, noteJournal } = getRuntime(state);
      // The story is read alone, so the notes on the start square wait for the first action.
      for (const note of definition.story ? [model.player] : findReadableNotes(simulation))
        noteJournal.readNote(note);
      return state;
    },
    getPrompt: (state) => ({
      kind: 'choose',
      options:
        getOutcome(getRuntime(state).simulation) === 'playing' ? ADVENTURE_ACTIONS : ['undo'],
    }),
    applyAction(state, action) {
      const runtime = getRuntime(state);
      const events =
        action === 'undo'
          ? undoAction(runtime.simulation, state)
          : recordAction(runtime, state, action as PlayAction);
      updatePerception(runtime, state);
      return events;
    },
    getView: (state) => createView(getRuntime(state), state),
  };
}

function undoAction(simulation: Simulation, { history }: AdventureState): AdventureEvent[] {
  const patch = history.pop();
  if (patch) simulation.revertPatch(patch);
  return patch ? [{ type: 'undone' }] : [];
}

function recordAction(
  { simulation, noteJournal }: Runtime,
  state: AdventureState,
  action: PlayAction,
): AdventureEvent[] {
  const events: AdventureEvent[] = [];
  const previousSquare = simulation.getSquare(simulation.player);
  const previousFacing = getFacing(simulation);
  simulation.events = events;
  const hasTakenTurn = playAction(simulation, action);
  if (hasTakenTurn && canHearSpikes(simulation)) events.push({ type: 'spikes-struck' });
  simulation.events = undefined;
  const patch = simulation.takePatch();
  if (patch.length > 0) state.history.push(patch);
  const hasPoseChanged =
    simulation.getSquare(simulation.player) !== previousSquare ||
    getFacing(simulation) !== previousFacing;
  // A `use` that finds nothing else to do reads the notes again, in place of its refusal.
  const isRereading =
    action === 'use' &&
    events.some((event) => event.type === 'refused' && event.reason === 'no-target');
  const readEvents = [
    ...findReadableNotes(simulation),
    ...findDescribedLoot(simulation.model, events),
  ]
    .filter(
      (note) => isRereading || !noteJournal.has(note) || (hasPoseChanged && isInscription(note)),
    )
    .map((note) => noteJournal.readNote(note));
  return isRereading && readEvents.length > 0 ? readEvents : [...events, ...readEvents];
}
