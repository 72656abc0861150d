import type { PlayerView } from '../../../core/engine/rules.ts';
import { createStaticEntity } from '../../../core/world/entity.ts';
import { isMonster, RELICS, type RoomEntityKind } from '../../../core/world/entity-kinds.ts';
import type { LevelView } from '../../../core/world/level-view.ts';
import type { WorldPosition } from '../../../core/world/world-position.ts';
import type { Enemy } from './bestiary.ts';
import { findRoomAction, type RoomAction } from './commands.ts';
import type { CastleEnding } from './events.ts';
import { type Hero, isBlind } from './hero.ts';
import {
  CASTLE_SIZE,
  isRelic,
  type RoomContent,
  RoomKnowledge,
  toRoomIndex,
  toRoomPosition,
} from './rooms.ts';
import { type CastleSecrets, type CastleState, getRoomContent } from './state.ts';

export interface CastleView extends PlayerView {
  readonly kind: 'castle';
  readonly hero: Readonly<Hero>;
  /** 1 until hero creation ends. */
  readonly turn: number;
  readonly roomContent: RoomContent;
  /** The action that the current room allows. Defined only at the `roam` prompt. */
  readonly roomAction: RoomAction | undefined;
  readonly enemy: { readonly kind: Enemy; readonly isWebbed: boolean } | undefined;
  readonly areVendorsHostile: boolean;
  readonly ending: CastleEnding | undefined;
  /** Defined once the game is over, or from the start with `isRevealed`. */
  readonly secrets: CastleSecrets<WorldPosition> | undefined;
}

export function createCastleView(state: CastleState, isRevealed: boolean): CastleView {
  const { hero, fight, prompt } = state;
  const { x, y, depth } = toRoomPosition(state.roomIndex);
  const roomContent = getRoomContent(state, state.roomIndex);
  const ending = prompt.topic === 'over' ? prompt.ending : undefined;
  return {
    kind: 'castle',
    pose: { x, y, facing: state.facing },
    depth,
    collectedCount: state.collectedCount,
    totalCount: RELICS.length,
    getLevel: (levelDepth) => createLevelView(state, levelDepth, isRevealed),
    hero: { ...hero },
    isBlind: isBlind(hero),
    turn: state.turn,
    roomContent,
    roomAction: prompt.topic === 'roam' ? findRoomAction(hero, roomContent) : undefined,
    enemy: fight ? { kind: fight.enemy, isWebbed: fight.webRoundCount > 0 } : undefined,
    areVendorsHostile: state.areVendorsHostile,
    ending,
    secrets: isRevealed || ending ? toSecretPositions(state.secrets) : undefined,
  };
}

function createLevelView(state: CastleState, depth: number, isRevealed: boolean): LevelView {
  const getKnowledge = (roomIndex: number): RoomKnowledge => {
    if (isRevealed || roomIndex === state.roomIndex) return RoomKnowledge.Exact;
    return isBlind(state.hero) ? RoomKnowledge.None : (state.knowledge[roomIndex] as RoomKnowledge);
  };
  return {
    width: CASTLE_SIZE,
    height: CASTLE_SIZE,
    isWrapping: true,
    layout: 'chambers',
    getTile: () => 'floor',
    isKnown: (x, y) => getKnowledge(toRoomIndex({ x, y, depth })) !== RoomKnowledge.None,
    getEntity(x, y) {
      const roomIndex = toRoomIndex({ x, y, depth });
      const kind = getVisibleKind(getRoomContent(state, roomIndex), getKnowledge(roomIndex));
      return kind && createStaticEntity(kind, toRoomPosition(roomIndex));
    },
  };
}

function getVisibleKind(
  content: RoomContent,
  knowledge: RoomKnowledge,
): RoomEntityKind | undefined {
  if (knowledge === RoomKnowledge.None || content === 'empty') return undefined;
  if (knowledge === RoomKnowledge.Exact) return content;
  if (isMonster(content)) return 'monster';
  return isRelic(content) ? 'treasure' : content;
}

function toSecretPositions({
  runestaff,
  orb,
  curses,
}: CastleSecrets<number>): CastleSecrets<WorldPosition> {
  return {
    runestaff: toRoomPosition(runestaff),
    orb: toRoomPosition(orb),
    curses: {
      lethargy: toRoomPosition(curses.lethargy),
      leech: toRoomPosition(curses.leech),
      forgetfulness: toRoomPosition(curses.forgetfulness),
    },
  };
}
