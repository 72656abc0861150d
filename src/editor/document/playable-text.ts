import { isSamePoint } from '../../core/grid/direction.ts';
import { Terrain } from '../../core/grid/grid.ts';
import { createStartPose } from '../../core/grid/start-pose.ts';
import { createAdventureEntity } from '../../core/world/create-adventure-entity.ts';
import type { WorldPosition } from '../../core/world/world-position.ts';
import { writeAdventure } from '../../formats/adventure/write-adventure.ts';
import { convertToAdventure } from '../../formats/import/convert-to-adventure.ts';
import { mapEntities, updateFloor } from '../edits/entities.ts';
import { writeDraft } from './adventure-text.ts';
import {
  type AdventureDraft,
  type Draft,
  findStart,
  getFloor,
  toWorldDefinition,
} from './draft.ts';
import { formatDraftError, type ResolvedDraft, resolveDraft } from './resolve-draft.ts';

const TRIAL_START_ID = 'start@trial';

/**
 * Returns the file of `draft`, or throws its first error. With `trialStart`, the file starts there if
 * the player can, omits invalid entities and needs no goal.
 */
export function writePlayableText(draft: AdventureDraft, trialStart?: WorldPosition): string {
  const { definition, errors } = trialStart ? resolveTrial(draft, trialStart) : resolveDraft(draft);
  const error = errors.find(({ placed }) => !trialStart || !placed);
  if (error) throw new Error(formatDraftError(draft, error));
  return writeDraft({ ...definition, unparsedText: null });
}

/** A maze or a key dungeon is converted as an imported file is, so it gets an exit if it needs one. */
export function writeTableText(draft: Draft): string {
  if (draft.kind === 'adventure') return writePlayableText(draft);
  const options = { title: draft.title || undefined, environment: draft.environment };
  return writeAdventure(
    convertToAdventure({ world: toWorldDefinition(draft) }, options).definition,
  );
}

function resolveTrial(draft: AdventureDraft, trialStart: WorldPosition): ResolvedDraft {
  const resolveWithGoal = (candidate: AdventureDraft): ResolvedDraft => {
    const resolved = resolveDraft(candidate);
    return resolved.errors.every(({ placed }) => placed)
      ? resolved
      : resolveDraft(addSealedExit(candidate));
  };
  const moved = resolveWithGoal(replaceStart(draft, trialStart));
  const isRefused = moved.errors.some(({ placed }) => placed?.entity.id === TRIAL_START_ID);
  return isRefused ? resolveWithGoal(draft) : moved;
}

/** The new start is the last entity of its floor, so a conflict on its square is its own error. */
function replaceStart(draft: AdventureDraft, position: WorldPosition): AdventureDraft {
  const previous = findStart(draft);
  if (previous?.depth === position.depth && isSamePoint(previous, position)) return draft;
  const remaining = mapEntities(draft, (entity) => (entity.kind === 'start' ? undefined : entity));
  const { grid, entities } = getFloor(remaining, position.depth);
  const { facing } = createStartPose(grid, position);
  const start = createAdventureEntity({ kind: 'start', facing }, TRIAL_START_ID, position);
  return updateFloor(remaining, position.depth, { entities: [...entities, start] });
}

/** Adds a floor of one square, with an exit that nothing leads to. */
function addSealedExit(draft: AdventureDraft): AdventureDraft {
  const grid = { width: 1, height: 1, cells: Uint8Array.of(Terrain.Floor) };
  const exit = createAdventureEntity({ kind: 'exit' }, 'exit@trial', { x: 0, y: 0 });
  const environment = draft.levels[0]?.environment;
  return { ...draft, levels: [...draft.levels, { name: '', environment, grid, entities: [exit] }] };
}
