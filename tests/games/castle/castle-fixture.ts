import { expect } from 'vitest';
import { isActionAllowed } from '../../../src/core/engine/driver.ts';
import { createRandom, type Random } from '../../../src/core/engine/random.ts';
import type { Action } from '../../../src/core/engine/rules.ts';
import { createCastleRules } from '../../../src/games/castle/rules/castle-rules.ts';
import type { CastleEvent } from '../../../src/games/castle/rules/events.ts';
import { type Hero, INITIAL_HERO } from '../../../src/games/castle/rules/hero.ts';
import { ENTRANCE, type RoomContent, toRoomIndex } from '../../../src/games/castle/rules/rooms.ts';
import type { CastleState } from '../../../src/games/castle/rules/state.ts';
import { promptRoam } from '../../../src/games/castle/rules/turn.ts';

/** Named positions around the hero's starting room, `here`. */
export const POSITIONS = {
  here: { x: 3, y: 3, depth: 3 },
  north: { x: 3, y: 4, depth: 3 },
  east: { x: 4, y: 3, depth: 3 },
  farEast: { x: 5, y: 3, depth: 3 },
  belowEast: { x: 4, y: 3, depth: 4 },
  away: { x: 0, y: 0, depth: 6 },
  nowhere: { x: 7, y: 0, depth: 6 },
};
type PositionName = keyof typeof POSITIONS;

interface CastleFixtureOptions extends Partial<Record<PositionName, RoomContent>> {
  seed?: number;
  hero?: Partial<Hero>;
  /** The positions of the Runestaff, the Orb and the curses. */
  hidden?: Partial<
    Record<'runestaff' | 'orb' | 'lethargy' | 'leech' | 'forgetfulness', PositionName>
  >;
  state?: Partial<CastleState>;
}

const rules = createCastleRules({ seed: 0 });
const INITIAL_STATE = rules.createInitialState();

const EMPTY_ROOMS = INITIAL_STATE.rooms.map((): RoomContent => 'empty');
const randomBySeed = new Map<number, Random>();

/** Seeding costs more than most trials, and every test uses the same seeds. */
const createCachedRandom = (seed: number): Random => ({
  ...randomBySeed.getOrInsertComputed(seed, createRandom),
});

export const createStats = (strength: number, intelligence: number, dexterity: number) => ({
  strength,
  intelligence,
  dexterity,
});

/** Creates an empty castle. The hero is at `here`, faces south and always has the initiative. */
export function createCastleFixture({
  seed = 0,
  hero,
  hidden = {},
  state: overrides,
  ...contents
}: CastleFixtureOptions = {}) {
  const getSecretRoom = (secret: keyof typeof hidden) =>
    toRoomIndex(POSITIONS[hidden[secret] ?? 'nowhere']);
  const state: CastleState = {
    ...INITIAL_STATE,
    random: createCachedRandom(seed),
    cosmeticRandom: createCachedRandom(seed + 1_000_000),
    rooms: EMPTY_ROOMS.slice(),
    knowledge: INITIAL_STATE.knowledge.slice(),
    secrets: {
      runestaff: getSecretRoom('runestaff'),
      orb: getSecretRoom('orb'),
      curses: {
        lethargy: getSecretRoom('lethargy'),
        leech: getSecretRoom('leech'),
        forgetfulness: getSecretRoom('forgetfulness'),
      },
    },
    hero: { ...INITIAL_HERO, stats: createStats(18, 18, 18), weapon: 'sword', gold: 0, ...hero },
    roomIndex: toRoomIndex(POSITIONS.here),
    turn: 2,
    ...overrides,
  };
  state.rooms[toRoomIndex(ENTRANCE)] = 'entrance';
  for (const [name, content] of Object.entries(contents)) {
    state.rooms[toRoomIndex(POSITIONS[name as PositionName])] = content;
  }
  promptRoam(state);
  return wrapState(state);
}

export const createNewGameFixture = () => wrapState(rules.createInitialState());

function wrapState(state: CastleState) {
  const game = {
    state,
    /** Every event so far. */
    log: [] as CastleEvent[],
    getView: () => rules.getView(state),
    getPosition: () => ({
      x: game.getView().pose.x,
      y: game.getView().pose.y,
      depth: game.getView().depth,
    }),
    getOptions: () => ('options' in state.prompt ? state.prompt.options : []),
    /** Applies `actions`, each of which must be allowed. Returns their events, without omens. */
    applyActions(...actions: Action[]) {
      const events = actions.flatMap((action) => {
        if (!isActionAllowed(state.prompt, action))
          throw new Error(`Action ${action} is not allowed at prompt "${state.prompt.topic}"`);
        return rules.applyAction(state, action);
      });
      game.log.push(...events);
      return events.filter(({ type }) => type !== 'sensed');
    },
    attackUntilOver() {
      const events = [];
      while (state.prompt.topic === 'fight') events.push(...game.applyActions('attack'));
      return events;
    },
  };
  return game;
}
type CastleFixture = ReturnType<typeof wrapState>;

export const listEventTypes = (events: CastleEvent[]) => events.map(({ type }) => type);

export function findEvent<T extends CastleEvent['type']>(events: CastleEvent[], type: T) {
  return events.find((event): event is Extract<CastleEvent, { type: T }> => event.type === type);
}

/** Returns the game of the first seed for which `actions` satisfy `predicate`. */
export function findMatchingGame(
  options: CastleFixtureOptions,
  actions: Action[],
  predicate: (events: CastleEvent[], game: CastleFixture) => unknown,
) {
  for (let seed = 0; seed < 1000; seed++) {
    const game = createCastleFixture({ ...options, seed });
    const events = game.applyActions(...actions);
    if (predicate(events, game)) return { game, events };
  }
  throw new Error('No seed below 1000 satisfies the predicate');
}

/**
 * Checks that exactly the outcomes in `odds` occur, each within four standard deviations of its
 * probability. A trial that returns undefined is not counted.
 */
export function expectOdds(
  odds: Record<string, number>,
  runTrial: (seed: number) => unknown,
  trialCount = 4000,
) {
  const outcomes = Array.from({ length: trialCount }, (_, seed) => runTrial(seed))
    .filter((outcome) => outcome !== undefined)
    .map(String);
  expect(new Set(outcomes)).toEqual(new Set(Object.keys(odds)));
  for (const [outcome, probability] of Object.entries(odds)) {
    const count = outcomes.filter((candidate) => candidate === outcome).length;
    const deviation = Math.sqrt(outcomes.length * probability * (1 - probability));
    expect(Math.abs(count - outcomes.length * probability), outcome).toBeLessThanOrEqual(
      4 * deviation,
    );
  }
}

export const createUniformOdds = (outcomes: readonly unknown[]) =>
  Object.fromEntries(outcomes.map((outcome) => [outcome, 1 / outcomes.length]));

export const createRange = (min: number, max: number) =>
  Array.from({ length: max - min + 1 }, (_, index) => min + index);

export const createBooleanOdds = (probability: number) => ({
  true: probability,
  false: 1 - probability,
});
