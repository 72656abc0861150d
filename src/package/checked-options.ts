// The package's functions whose only addition is a check of their options. A misspelled option
// would otherwise be ignored, and give a wrong result.

import * as importer from '../formats/import/convert-to-adventure.ts';
import * as parser from '../formats/parse-map.ts';
import * as adventureGenerator from '../generators/adventure/generate-adventure.ts';
import * as mapGenerator from '../generators/generate-map.ts';
import { assertKnownOptions } from './assert-known-options.ts';

/** Detects the format of `input` and parses it. An invalid map is returned as an error, not thrown. */
export const parseMap: typeof parser.parseMap = (input, options = {}) => {
  assertKnownOptions(options, ['legend']);
  const { legend = '' } = options;
  if (typeof legend !== 'string')
    throw new TypeError(`legend has type ${typeof legend}; expected a string such as 'wall=X'.`);
  return parser.parseMap(input, options);
};

/** Generates a winnable dungeon, deterministically. Throws a MapError if a side is out of range. */
export const generateMap: typeof mapGenerator.generateMap = (options) => {
  assertKnownOptions(options, ['kind', 'width', 'height', 'seed']);
  return mapGenerator.generateMap(options);
};

/** Generates a winnable adventure of one floor, deterministically. */
export const generateAdventure: typeof adventureGenerator.generateAdventure = (options) => {
  assertKnownOptions(options, ['seed', 'difficulty']);
  return adventureGenerator.generateAdventure(options);
};

/** `map` is a result of `parseMap`, or `{ world }`. Throws a MapError if it is too large. */
export const convertToAdventure: typeof importer.convertToAdventure = (map, options = {}) => {
  assertKnownOptions(options, ['title', 'environment']);
  return importer.convertToAdventure(map, options);
};
