import { INITIAL_RUN_STATS } from '../../core/engine/run.ts';
import { isSamePoint, type Pose } from '../../core/grid/direction.ts';
import { GOAL_FLAG } from '../../core/grid/grid.ts';
import { formatCount } from '../../core/text/format-count.ts';
import { MapError } from '../../core/world/map-error.ts';
import { findPrizeWarnings } from '../../core/world/unreachable.ts';
import {
  getStartLevel,
  isSameWorld,
  type WorldDefinition,
} from '../../core/world/world-definition.ts';
import { updateSetup } from './codec/crawl-codec.ts';
import type { CrawlRun, CrawlSetup } from './codec/crawl-run.ts';
import { createCrawlRules } from './rules/crawl-rules.ts';
import { createItemLayout, type ItemLayout } from './rules/item-layout.ts';
import { countCollected, getPrizeKind } from './rules/items.ts';
import { transferProgress } from './rules/map-edit/transfer-progress.ts';
import { isWalkable } from './rules/restore-state.ts';
import { isCleared } from './rules/win-condition.ts';

export interface CrawlRunOptions extends Pick<CrawlSetup, 'title' | 'seed' | 'environment'> {
  /** Initial pose, ignored unless its square is walkable. A reset returns to the world's start. */
  readonly pose?: Pose;
}

/** A run and the messages to show when it opens. */
export interface RunWithNotes<R = CrawlRun> {
  readonly run: R;
  readonly notes: readonly string[];
  /**
   * Set after a map edit: true if `run` keeps all progress of the previous run, whose save can be
   * dropped.
   */
  readonly isReplacement?: boolean;
}

/**
 * A run that is cheap to clone: `setup` has no `placement` or `initialLayout`, and its `world` may share
 * `setup.grid`.
 */
export type RunSnapshot = Omit<CrawlRun, 'setup'> & {
  setup: Omit<CrawlSetup, 'placement' | 'initialLayout'>;
};

const SAVED_NOTE = 'The earlier run is under Saved games.';

const NEW_GOAL_NOTE = 'This maze is now won by reaching its goal.';

const RESTART_NOTES = {
  'other-map': 'much of what you had explored is different',
  'too-few-keys': 'it has fewer keys than you have spent',
  'no-room': 'it has no room for the keys and gems that are left',
  stuck: 'no key is left within your reach',
};

const DISPLACEMENT_NOTES = {
  obstructed: 'Your square is no longer open, so you are back at the start.',
  enclosed: 'Your square is cut off, so you are back at the start.',
};

/** Throws a MapError if the keys and gems do not fit. */
export function createRun(
  world: WorldDefinition,
  { title, seed, environment, pose }: CrawlRunOptions,
): RunWithNotes {
  const { grid, start } = getStartLevel(world);
  const layout = createItemLayout(world, seed);
  const rules = createCrawlRules(world, layout);
  const state =
    pose && isWalkable(grid, pose) ? rules.restoreState(pose, []) : rules.createInitialState();
  const isRanked = isSamePoint(state.pose, start);
  const setup: CrawlSetup = { game: 'crawl', title, environment, seed, world, ...layout };
  return {
    run: {
      setup: isRanked ? setup : { ...setup, initialLayout: layout },
      state,
      stats: { ...INITIAL_RUN_STATS, isRanked },
    },
    notes: findPrizeWarnings(world),
  };
}

/**
 * Returns the setup for a reset or a link. An unranked run may be on an edited map, with items
 * placed for a win from the player's position, so its items are placed again from `seed`.
 */
export function getInitialSetup({ setup, stats }: CrawlRun): CrawlSetup {
  const layout = stats.isRanked ? undefined : (setup.initialLayout ?? createInitialLayout(setup));
  return layout?.placement ? updateSetup(setup, { ...layout, initialLayout: undefined }) : setup;
}

/** Returns `run` with the `initialLayout` that a reset or a link would otherwise compute. */
export const addInitialLayout = (run: CrawlRun): CrawlRun =>
  run.stats.isRanked
    ? run
    : { ...run, setup: { ...run.setup, initialLayout: createInitialLayout(run.setup) } };

function createInitialLayout({ world, seed, placement }: CrawlSetup): ItemLayout | undefined {
  if (!placement) return undefined;
  try {
    const layout = createItemLayout(world, seed);
    // The room labels take four bytes a square, and depend only on the world.
    return {
      ...layout,
      placement: layout.placement && { ...layout.placement, rooms: placement.rooms },
    };
  } catch (error) {
    // Only a manually edited save has items that no seed can place.
    if (error instanceof MapError) return undefined;
    throw error;
  }
}

/**
 * Continues `run` on `world`, an edited version of its map. Returns undefined if the maps are
 * equal.
 */
export function applyMapEdit(run: RunSnapshot, world: WorldDefinition): RunWithNotes | undefined {
  const { setup, state, stats } = run;
  if (isSameWorld(setup.world, world)) return undefined;
  const restartRun = (note: string, pose?: Pose): RunWithNotes => {
    const created = createRun(world, { ...setup, pose });
    return { run: created.run, notes: [note, ...created.notes] };
  };
  // This is how a run that release 0.1.0 saved differs from its unchanged file.
  const hasOnlyGainedGoals = setup.goalCount === 0 && isSameWorld(setup.world, world, GOAL_FLAG);
  if (stats.stepCount === 0) {
    const { start } = getStartLevel(world);
    const { facing } = stats.moveCount > 0 ? state.pose : start;
    return restartRun(hasOnlyGainedGoals ? NEW_GOAL_NOTE : 'The file has changed.', {
      ...start,
      facing,
    });
  }

  const result = transferProgress({ ...setup, state }, world);
  if (typeof result === 'string') {
    return restartRun(
      `The file has changed, and ${RESTART_NOTES[result]}, so the game starts again. ${SAVED_NOTE}`,
    );
  }
  const { layout, displacement, hasMovedItems } = result;
  const lostCount = countCollected(state) - countCollected(result.state);
  const isFinished = isCleared(layout, result.state);
  // Steps taken on a different map must not set a best result on this one, nor may a step count
  // that stopped at an earlier win.
  const isRanked = stats.isRanked && hasOnlyGainedGoals && (isFinished || !stats.isFinished);
  const finishedNote =
    layout.goalCount > 0 ? 'You have already reached the goal.' : 'Nothing is left to collect.';
  return {
    run: addInitialLayout({
      setup: { ...setup, world, ...layout },
      state: result.state,
      stats: { ...stats, isFinished, isRanked },
    }),
    isReplacement: result.isMinorEdit && lostCount <= 0,
    notes: [
      hasOnlyGainedGoals
        ? `${NEW_GOAL_NOTE} You keep your progress.`
        : 'The file has changed. You keep your progress wherever it still applies.',
      ...(lostCount > 0
        ? [
            `It no longer has ${formatCount(lostCount, getPrizeKind(setup.world))} that you had collected. ${SAVED_NOTE}`,
          ]
        : []),
      ...(displacement ? [DISPLACEMENT_NOTES[displacement]] : []),
      ...(hasMovedItems ? ['The keys and gems have moved, so that the game can be won.'] : []),
      ...(isFinished && !stats.isFinished ? [finishedNote] : []),
      ...findPrizeWarnings(world),
    ],
  };
}
