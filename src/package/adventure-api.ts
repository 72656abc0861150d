// The package's functions on an adventure, which the caller may have built or modified.

import type { AdventureDefinition } from '../core/world/adventure-definition.ts';
import { MapError } from '../core/world/map-error.ts';
import { parseAdventure } from '../formats/adventure/parse-adventure.ts';
import { writeAdventure } from '../formats/adventure/write-adventure.ts';
import { createModel } from '../games/adventure/rules/create-model.ts';
import {
  type Solution,
  solveAdventure as solveModel,
} from '../games/adventure/rules/solver/solve-adventure.ts';
import { assertKnownOptions } from './assert-known-options.ts';

export interface SolveAdventureOptions {
  /** The search gives `undecided` after examining this many states. */
  readonly maxStates?: number;
  /** Requires all the treasure before the exit. */
  readonly isFullClear?: boolean;
}

/** Returns a copy of `definition` that has passed the checks of a file, which the rules trust. */
export function validateAdventure(definition: AdventureDefinition): AdventureDefinition {
  let text: string;
  try {
    text = writeAdventure(definition);
  } catch (cause) {
    throw new TypeError(
      'Expected an adventure (parseAdventure(text).definition or generateAdventure(options)).',
      { cause },
    );
  }
  const result = parseAdventure(text);
  // The error's location is in text that the caller has not seen.
  if (!result.ok) throw new MapError(result.error.message);
  return result.definition;
}

export function solveAdventure(
  definition: AdventureDefinition,
  options: SolveAdventureOptions = {},
): Solution {
  assertKnownOptions(options, ['maxStates', 'isFullClear']);
  const { maxStates } = options;
  if (maxStates !== undefined && !(Number.isSafeInteger(maxStates) && maxStates >= 0))
    throw new RangeError(
      `maxStates is ${JSON.stringify(maxStates)}; expected an integer of at least 0.`,
    );
  return solveModel(createModel(validateAdventure(definition)), options);
}
