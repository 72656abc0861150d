// A floor is a chain of puzzle rooms. The solver proves each room alone, and then the whole floor.

import { assertSeed, createRandom, pickRandomItem, type Random } from '../../core/engine/random.ts';
import type { AdventureDefinition } from '../../core/world/adventure-definition.ts';
import { createModel } from '../../games/adventure/rules/create-model.ts';
import {
  type PlayAction,
  playAction,
  startSimulation,
} from '../../games/adventure/rules/play-action.ts';
import { getOutcome } from '../../games/adventure/rules/queries.ts';
import { solveAdventure } from '../../games/adventure/rules/solver/solve-adventure.ts';
import { ADVANCED_ROOMS } from './advanced-rooms.ts';
import { BASIC_ROOMS } from './basic-rooms.ts';
import {
  CORRIDORS,
  EXIT_ROOM,
  POTION_CORRIDORS,
  SECRET_CORRIDORS,
  START_ROOM,
} from './connecting-rooms.ts';
import { decorateFloor, TERRAIN_THEMES } from './decorate-floor.ts';
import { type AdventureOptions, DIFFICULTIES, type Difficulty } from './difficulty.ts';
import { FINAL_ROOMS } from './final-rooms.ts';
import { layOutFloor } from './floor-layout.ts';
import { instantiateRoom, pickDistinctItems, type RoomInstance } from './instantiate-room.ts';
import { INTERMEDIATE_ROOMS } from './intermediate-rooms.ts';
import type { PuzzleTemplate } from './room-template.ts';

export { type AdventureOptions, DIFFICULTIES, type Difficulty };

interface Recipe {
  /** How many rooms come from each library, in order. */
  readonly rooms: readonly (readonly [library: readonly PuzzleTemplate[], count: number])[];
  readonly potionCount: number;
  readonly minMonsterCount: number;
}

const RECIPES: Readonly<Record<Difficulty, Recipe>> = {
  easy: { rooms: [[BASIC_ROOMS, 3]], potionCount: 2, minMonsterCount: 2 },
  normal: {
    rooms: [
      [BASIC_ROOMS, 1],
      [INTERMEDIATE_ROOMS, 2],
      [FINAL_ROOMS, 1],
    ],
    potionCount: 2,
    minMonsterCount: 3,
  },
  hard: {
    rooms: [
      [BASIC_ROOMS, 1],
      [INTERMEDIATE_ROOMS, 2],
      [ADVANCED_ROOMS, 2],
      [FINAL_ROOMS, 1],
    ],
    potionCount: 2,
    minMonsterCount: 4,
  },
};

const ENVIRONMENT_NOUNS = {
  dungeon: ['Gaol', 'Keep', 'Undercroft', 'Barracks'],
  crypt: ['Crypt', 'Tomb', 'Ossuary', 'Catacomb'],
  cistern: ['Cistern', 'Sluice', 'Conduit', 'Drain'],
  forge: ['Forge', 'Foundry', 'Smithy', 'Kiln'],
};
const ADJECTIVES = [
  'Forgotten',
  'Crooked',
  'Mortgaged',
  'Silent',
  'Condemned',
  'Hungry',
  'Lesser',
  'Draughty',
];

const ROOM_MAX_STATES = 8000;
const ROOM_ATTEMPTS = 6;
const FLOOR_MAX_STATES = 60_000;
const FLOOR_ATTEMPTS = 200;

/** Generates a winnable adventure of one floor, deterministically. */
export const generateAdventure = (options: AdventureOptions): AdventureDefinition =>
  generateVerifiedAdventure(options, findSolution);

type Verifier = typeof findSolution;

/** Returns the first floor for which `verify` returns moves, as it must for each of the rooms. */
export function generateVerifiedAdventure(
  { seed, difficulty }: AdventureOptions,
  verify: Verifier,
): AdventureDefinition {
  assertSeed(seed);
  if (!DIFFICULTIES.includes(difficulty))
    throw new RangeError(
      `difficulty is ${difficulty}; expected one of ${DIFFICULTIES.join(', ')}.`,
    );
  const random = createRandom(seed);
  for (let attempt = 0; attempt < FLOOR_ATTEMPTS; attempt++) {
    const definition = composeAdventure(RECIPES[difficulty], random, verify);
    const moves = definition && verify(definition, FLOOR_MAX_STATES, false);
    if (moves) return decorateAdventure(definition, moves, random);
  }
  throw new Error(
    `No solvable floor in ${FLOOR_ATTEMPTS} attempts for seed ${seed} and difficulty ${difficulty}.`,
  );
}

function findSolution(
  definition: AdventureDefinition,
  maxStates: number,
  isFullClear: boolean,
): readonly PlayAction[] | undefined {
  const options = { maxStates, isFullClear, shouldShorten: false };
  const { status, moves } = solveAdventure(createModel(definition), options);
  return status === 'solved' ? moves : undefined;
}

/** Adds lava or chasms only if `moves` still win with them. */
function decorateAdventure(
  definition: AdventureDefinition,
  moves: readonly PlayAction[],
  random: Random,
): AdventureDefinition {
  const decorate = (hasHazards: boolean): AdventureDefinition => ({
    ...definition,
    levels: definition.levels.map((floor) => {
      const theme = TERRAIN_THEMES[floor.environment as keyof typeof TERRAIN_THEMES];
      return decorateFloor(floor, theme, random, hasHazards);
    }),
  });
  const decorated = decorate(true);
  const simulation = startSimulation(createModel(decorated));
  for (const move of moves) if (getOutcome(simulation) === 'playing') playAction(simulation, move);
  return getOutcome(simulation) === 'won' ? decorated : decorate(false);
}

function composeAdventure(
  recipe: Recipe,
  random: Random,
  verify: Verifier,
): AdventureDefinition | undefined {
  const templates = recipe.rooms.flatMap(([library, count]) =>
    pickDistinctItems(random, library, count),
  );
  const hasMonster = ({ legend = {} }: PuzzleTemplate): boolean =>
    Object.values(legend).some(({ choices }) => choices[0]?.kind === 'monster');
  if (templates.filter(hasMonster).length < recipe.minMonsterCount) return undefined;
  const puzzles: RoomInstance[] = [];
  for (const template of templates) {
    const puzzle = createPuzzle(template, random, verify);
    if (!puzzle) return undefined;
    puzzles.push(puzzle);
  }
  // A corridor precedes each puzzle. The first is too early for a potion.
  const potionIndices = pickDistinctItems(random, [...puzzles.keys()].slice(1), recipe.potionCount);
  const corridors = puzzles.map((_, index) =>
    potionIndices.includes(index) ? POTION_CORRIDORS : CORRIDORS,
  );
  const plainIndices = [...corridors.keys()].filter((index) => corridors[index] === CORRIDORS);
  corridors[pickRandomItem(random, plainIndices)] = SECRET_CORRIDORS;
  const rooms = puzzles.flatMap((puzzle, index) => [
    instantiateRoom(
      pickRandomItem(random, corridors[index] ?? CORRIDORS),
      `corridor${index}`,
      random,
    ),
    puzzle,
  ]);
  const [environment, nouns] = pickRandomItem(random, Object.entries(ENVIRONMENT_NOUNS));
  const name = `The ${pickRandomItem(random, ADJECTIVES)} ${pickRandomItem(random, nouns)}`;
  return encloseRooms(rooms, random, { name, environment });
}

/** Returns a variation of `template` in which a fresh hero can take the treasure and leave. */
export function createPuzzle(
  template: PuzzleTemplate,
  random: Random,
  verify: Verifier = findSolution,
): RoomInstance | undefined {
  for (let attempt = 0; attempt < ROOM_ATTEMPTS; attempt++) {
    const room = instantiateRoom(
      template,
      template.name.toLowerCase().replaceAll(' ', '-'),
      random,
    );
    const definition = encloseRooms([room], random, { name: template.name });
    if (definition && verify(definition, ROOM_MAX_STATES, true)) return room;
  }
  return undefined;
}

/** Puts `rooms` between a start and an exit. Returns undefined if they overlap. */
export function encloseRooms(
  rooms: readonly RoomInstance[],
  random: Random,
  labels: { readonly name: string; readonly environment?: string },
): AdventureDefinition | undefined {
  const floor = layOutFloor(
    [
      instantiateRoom(START_ROOM, 'start', random),
      ...rooms,
      instantiateRoom(EXIT_ROOM, 'end', random),
    ],
    random,
  );
  return (
    floor && {
      kind: 'adventure',
      title: labels.name,
      hero: { health: 10, items: ['sword'] },
      levels: [{ ...labels, ...floor }],
    }
  );
}
