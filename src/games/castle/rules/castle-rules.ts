import { createRandom, MAX_SEED } from '../../../core/engine/random.ts';
import type { Rules } from '../../../core/engine/rules.ts';
import { applyAction } from './apply-action.ts';
import { DEFAULT_MONSTER_COUNT, listMonsterKinds, type MonsterCount } from './bestiary.ts';
import type { CastleEvent } from './events.ts';
import { generateRooms } from './generate-rooms.ts';
import { INITIAL_HERO } from './hero.ts';
import { INITIAL_PROMPT } from './hero-creation.ts';
import type { CastlePrompt } from './prompts.ts';
import { ENTRANCE, RoomKnowledge, toRoomIndex } from './rooms.ts';
import type { CastleState } from './state.ts';
import { type CastleView, createCastleView } from './view.ts';

export type CastleRules = Rules<CastleState, CastleView, CastleEvent, CastlePrompt>;

export interface CastleOptions {
  readonly seed: number;
  readonly monsterCount?: MonsterCount;
  /** For debugging: the view shows every room and secret. The rules are unaffected. */
  readonly isRevealed?: boolean;
  /** A saved layout, used instead of generating one from `seed`. */
  readonly layout?: CastleLayout;
}

/** The initial rooms, and the generator's state after it generated them. */
export type CastleLayout = Readonly<Pick<CastleState, 'rooms' | 'secrets' | 'random'>>;

export function createCastleLayout(seed: number, monsterCount: MonsterCount): CastleLayout {
  const random = createRandom(seed);
  return { ...generateRooms(random, listMonsterKinds(monsterCount)), random };
}

/** Creates the rules of The Wizard's Castle. */
export function createCastleRules({
  seed,
  monsterCount = DEFAULT_MONSTER_COUNT,
  isRevealed = false,
  layout,
}: CastleOptions): CastleRules {
  return {
    createInitialState: () =>
      createInitialState(seed, monsterCount, layout ?? createCastleLayout(seed, monsterCount)),
    getPrompt: (state) => state.prompt,
    applyAction,
    getView: (state) => createCastleView(state, isRevealed),
  };
}

function createInitialState(
  seed: number,
  monsterCount: MonsterCount,
  layout: CastleLayout,
): CastleState {
  const { rooms, secrets, random } = layout;
  return {
    random: { ...random },
    cosmeticRandom: createRandom(MAX_SEED - seed),
    monsterCount,
    rooms: [...rooms],
    knowledge: rooms.map((content) =>
      content === 'entrance' ? RoomKnowledge.Exact : RoomKnowledge.None,
    ),
    secrets,
    hero: { ...INITIAL_HERO },
    roomIndex: toRoomIndex(ENTRANCE),
    facing: 'south',
    heading: 'south',
    turn: 1,
    lastMealTurn: 0,
    collectedCount: 0,
    areVendorsHostile: false,
    fight: null,
    prompt: INITIAL_PROMPT,
  };
}
