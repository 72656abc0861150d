import type { Action } from '../../core/engine/rules.ts';
import { MapError } from '../../core/world/map-error.ts';
import { getStartLevel } from '../../core/world/world-definition.ts';
import { createModel } from '../../games/adventure/rules/create-model.ts';
import { solveAdventure } from '../../games/adventure/rules/solver/solve-adventure.ts';
import { createItemLayout } from '../../games/crawl/rules/item-layout.ts';
import { solveCrawl } from '../../games/crawl/rules/solver/solve-crawl.ts';
import {
  type AdventureDraft,
  type Draft,
  type MapDraft,
  toWorldDefinition,
} from '../document/draft.ts';
import { resolveDraft } from '../document/resolve-draft.ts';
import { type Route, traceAdventureRoute, traceCrawlRoute } from './route.ts';

export interface DraftSolution {
  readonly moves: readonly Action[];
  readonly route: Route;
}

/** `incomplete`: the draft has an error, or no goal. */
export type DraftVerdict =
  | { readonly status: 'unsolvable' | 'undecided' | 'incomplete' }
  | {
      readonly status: 'solved';
      readonly length: number;
      readonly unit: 'turn' | 'step';
      /** Undefined if `length` exceeds MAX_SOLUTION_LENGTH. */
      readonly solution: DraftSolution | undefined;
    };

/** Receiving and drawing a longer solution would block the main thread. */
export const MAX_SOLUTION_LENGTH = 20_000;

/** `seed` places the keys and gems of a key dungeon. */
export function solveDraft(draft: Draft, seed: number): DraftVerdict {
  try {
    return draft.kind === 'adventure' ? solveAdventureDraft(draft) : solveMapDraft(draft, seed);
  } catch (error) {
    if (error instanceof MapError) return { status: 'incomplete' };
    throw error;
  }
}

function solveAdventureDraft(draft: AdventureDraft): DraftVerdict {
  const { definition, errors } = resolveDraft(draft);
  if (errors.length > 0) return { status: 'incomplete' };
  const model = createModel(definition);
  const { status, moves, turnCount } = solveAdventure(model);
  if (status !== 'solved') return { status };
  const solution =
    turnCount > MAX_SOLUTION_LENGTH
      ? undefined
      : { moves, route: traceAdventureRoute(model, moves) };
  return { status, length: turnCount, unit: 'turn', solution };
}

function solveMapDraft(draft: MapDraft, seed: number): DraftVerdict {
  const world = toWorldDefinition(draft);
  const { grid, goalCount, totalCount } = createItemLayout(world, seed);
  if (goalCount + totalCount === 0) return { status: 'incomplete' };
  const { status, moves } = solveCrawl(world, seed);
  if (status !== 'solved') return { status };
  const { start } = getStartLevel(world);
  const solution =
    moves.length > MAX_SOLUTION_LENGTH
      ? undefined
      : { moves, route: traceCrawlRoute(grid, start, moves) };
  return { status, length: moves.length, unit: 'step', solution };
}
