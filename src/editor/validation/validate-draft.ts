import type { Pose } from '../../core/grid/direction.ts';
import { createWallGrid, type Grid, getCellIndex, isInGrid } from '../../core/grid/grid.ts';
import { formatYamlPoint } from '../../core/text/format-point.ts';
import type { PlacedEntity } from '../../core/world/adventure-definition.ts';
import { listEntities } from '../../core/world/list-entities.ts';
import { getStartLevel, type WorldDefinition } from '../../core/world/world-definition.ts';
import type { WorldPosition } from '../../core/world/world-position.ts';
import {
  type AdventureProblem,
  describeAdventureProblem,
  listAdventureProblems,
} from '../../games/adventure/rules/find-problems.ts';
import { findProblems } from '../../games/crawl/rules/find-problems.ts';
import {
  type AdventureDraft,
  type Draft,
  findStart,
  getGrid,
  toWorldDefinition,
} from '../document/draft.ts';
import { formatDraftError, resolveDraft } from '../document/resolve-draft.ts';

export interface DraftProblem {
  readonly message: string;
  readonly isFatal: boolean;
  /** The first affected square, if there is one. */
  readonly position?: WorldPosition;
  readonly entityId?: string;
}

export interface ValidationReport {
  readonly problems: readonly DraftProblem[];
  /** By depth: 1 on each square that has a problem. Undefined for a floor that has none. */
  readonly problemMasks: readonly (Grid | undefined)[];
  /** For a maze or a key dungeon. It depends on every square, so the board does not compute it. */
  readonly startPose?: Pose;
}

/** Further problems are marked on the grid, and only counted in the list. */
const MAX_LISTED_COUNT = 30;

/** These replace the wording that names the fields of a file. */
const WIRING_DESCRIPTIONS: Partial<Record<AdventureProblem['type'], string>> = {
  'no-source': 'cannot open: drag to it from a lever, a button or a plate',
  'no-target': 'is not wired: drag from it to a gate',
};

export function validateDraft(draft: Draft): ValidationReport {
  const problemMasks: Grid[] = [];
  const markSquare = (position: WorldPosition): void => {
    const grid = getGrid(draft, position.depth);
    if (!isInGrid(grid, position.x, position.y)) return;
    const mask = problemMasks[position.depth] ?? createWallGrid(grid.width, grid.height);
    mask.cells[getCellIndex(grid, position)] = 1;
    problemMasks[position.depth] = mask;
  };
  if (draft.kind !== 'adventure') {
    const world = toWorldDefinition(draft);
    const problems = listMapProblems(world, markSquare);
    return { problems, problemMasks, startPose: getStartLevel(world).start };
  }
  const problems = listEntityProblems(draft);
  for (const { position } of problems) if (position) markSquare(position);
  const otherCount = problems.splice(MAX_LISTED_COUNT).length;
  if (otherCount > 0) problems.push({ message: `And ${otherCount} more.`, isFatal: false });
  return { problems, problemMasks };
}

function listMapProblems(
  world: WorldDefinition,
  markSquare: (position: WorldPosition) => void,
): DraftProblem[] {
  return findProblems(world).map(({ message, isFatal, listSquares }) => {
    let position: WorldPosition | undefined;
    for (const { x, y } of listSquares()) {
      position ??= { x, y, depth: 0 };
      markSquare({ x, y, depth: 0 });
    }
    return { message, isFatal, position };
  });
}

function listEntityProblems(draft: AdventureDraft): DraftProblem[] {
  const { definition, errors } = resolveDraft(draft);
  const createProblem = (
    isFatal: boolean,
    message: string,
    placed?: PlacedEntity,
  ): DraftProblem => ({
    message: formatDraftError(draft, { message, placed }),
    isFatal,
    position: placed && { x: placed.entity.x, y: placed.entity.y, depth: placed.depth },
    entityId: placed?.entity.id,
  });
  const hasStart = findStart({ ...definition, unparsedText: null }) !== undefined;
  return [
    ...errors.map(({ message, placed }) => createProblem(true, message, placed)),
    ...listEntities(definition)
      .filter(({ entity }) => entity.kind === 'note' && entity.text.trim() === '')
      .map((placed) =>
        createProblem(false, `The note at ${formatYamlPoint(placed.entity)} has no text.`, placed),
      ),
    ...(hasStart ? listAdventureProblems(definition) : []).map((problem) => {
      const { entity, type } = problem;
      const description = WIRING_DESCRIPTIONS[type] ?? describeAdventureProblem(problem);
      return createProblem(
        false,
        `The ${entity.kind} at ${formatYamlPoint(entity)} ${description}.`,
        problem,
      );
    }),
  ];
}
