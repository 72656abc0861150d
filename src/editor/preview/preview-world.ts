import type { Pose } from '../../core/grid/direction.ts';
import { createAdventureEntity } from '../../core/world/create-adventure-entity.ts';
import type { LevelView } from '../../core/world/level-view.ts';
import type { WorldPosition } from '../../core/world/world-position.ts';
import { createAdventureRules } from '../../games/adventure/rules/adventure-rules.ts';
import {
  type AdventureDraft,
  cloneDraft,
  createDraftLevelView,
  type Draft,
  findStart,
  getStartPose,
} from '../document/draft.ts';
import { MAX_ERROR_COUNT, resolveDraft } from '../document/resolve-draft.ts';

/** A draft as it is before the first move. Later edits do not affect it. */
export interface PreviewWorld {
  getLevel(depth: number): LevelView;
  /** Undefined if the draft has no start. */
  readonly start: (Pose & WorldPosition) | undefined;
  /** By depth. Undefined for the default. */
  readonly environments: readonly (string | undefined)[];
}

/** The rules need a player. */
const PLACEHOLDER_START = createAdventureEntity({ kind: 'start' }, 'start@preview', { x: 0, y: 0 });

/** Returns undefined if `draft` has too many errors to show. An entity that has one is omitted. */
export function createPreviewWorld(draft: Draft): PreviewWorld | undefined {
  // The renderer builds cells over several frames, and the draft's are mutated in place.
  const snapshot = cloneDraft(draft);
  if (snapshot.kind === 'adventure') return createAdventureWorld(snapshot);
  const level = createDraftLevelView(snapshot, 0);
  const start = { ...getStartPose(snapshot, snapshot.start), depth: 0 };
  return { getLevel: () => level, start, environments: [snapshot.environment] };
}

/** The view comes from the rules, so that a gate is open exactly if the game would start with it open. */
function createAdventureWorld(draft: AdventureDraft): PreviewWorld | undefined {
  const { definition, errors } = resolveDraft(draft);
  if (errors.length >= MAX_ERROR_COUNT) return undefined;
  const hasStart = findStart({ ...draft, ...definition }) !== undefined;
  const levels = definition.levels.map((floor, depth) =>
    depth > 0 || hasStart ? floor : { ...floor, entities: [PLACEHOLDER_START, ...floor.entities] },
  );
  const rules = createAdventureRules({ ...definition, levels });
  const { getLevel, pose, depth: startDepth } = rules.getView(rules.createInitialState());
  return {
    // The markers are for a player on the start.
    getLevel: (depth) => ({ ...getLevel(depth), getMarker: undefined }),
    start: hasStart ? { ...pose, depth: startDepth } : undefined,
    environments: levels.map(({ environment }) => environment),
  };
}
