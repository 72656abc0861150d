// Runs the parser's checks on a draft, without its text.

import type {
  AdventureDefinition,
  AdventureEntity,
  PlacedEntity,
} from '../../core/world/adventure-definition.ts';
import { MapError } from '../../core/world/map-error.ts';
import type { DraftEntity } from '../../formats/adventure/draft-entity.ts';
import { assertStartAndGoal } from '../../formats/adventure/parse-adventure.ts';
import { resolvePositions } from '../../formats/adventure/resolve-positions.ts';
import { resolveReferences } from '../../formats/adventure/resolve-references.ts';
import type { ErrorLocator, Path } from '../../formats/adventure/yaml-source.ts';
import { mapEntities, removeEntities } from '../edits/entities.ts';
import { type AdventureDraft, getFloor, getFloorName, listGrids } from './draft.ts';

export interface DraftError {
  readonly message: string;
  /** Undefined for an error of the whole adventure. */
  readonly placed?: PlacedEntity;
}

export interface ResolvedDraft {
  /**
   * The draft without its invalid entities. It shares the draft's grids, and may lack a start or a
   * goal unless `errors` is empty.
   */
  readonly definition: AdventureDefinition;
  readonly errors: readonly DraftError[];
}

/** Each error costs one more pass over the entities. */
export const MAX_ERROR_COUNT = 25;
/** What follows the statement of an error is advice on the file's syntax. */
const FILE_ADVICE_PATTERN = /( on line \d+\.|\. |: put ).*|, such as .*(?=, but)/;

class PathError extends MapError {
  path: Path = [];
}

const LOCATOR: ErrorLocator = {
  createError: (path, message) => Object.assign(new PathError(message), { path }),
  locatePath: () => ({ line: 0, column: 0 }),
};

export function resolveDraft(draft: AdventureDraft): ResolvedDraft {
  const errors: DraftError[] = [];
  for (let remaining = draft; ;) {
    // The checks write `side` and `to`.
    const definition = mapEntities(remaining, (entity) => ({ ...entity }));
    const error = findFirstError(definition);
    if (error) errors.push(error);
    if (!error?.placed || errors.length >= MAX_ERROR_COUNT) return { definition, errors };
    remaining = removeEntities(remaining, new Set([error.placed.entity.id]));
  }
}

function findFirstError(definition: AdventureDraft): DraftError | undefined {
  const drafts = definition.levels.flatMap(({ entities }, depth) =>
    entities.map(
      (entity, index): DraftEntity => ({
        entity,
        depth,
        path: ['floors', depth, 'entities', index],
      }),
    ),
  );
  try {
    resolvePositions(LOCATOR, drafts, listGrids(definition));
    resolveReferences(LOCATOR, drafts, true);
    assertStartAndGoal(LOCATOR, drafts);
    return undefined;
  } catch (error) {
    if (!(error instanceof PathError)) throw error;
    const [, depth = 0, , index = -1] = error.path as readonly number[];
    const entity: AdventureEntity | undefined = definition.levels[depth]?.entities[index];
    const message = error.message.replace(FILE_ADVICE_PATTERN, '').replace(/\.?$/, '.');
    return { message, placed: entity && { entity, depth } };
  }
}

/** Prefixes the message with the name of its floor, if `draft` has several. */
export function formatDraftError(draft: AdventureDraft, { message, placed }: DraftError): string {
  if (!placed || draft.levels.length === 1) return message;
  return `${getFloorName(getFloor(draft, placed.depth), placed.depth)}: ${message}`;
}
