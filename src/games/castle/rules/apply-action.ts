import type { Action } from '../../../core/engine/rules.ts';
import type { WorldPosition } from '../../../core/world/world-position.ts';
import { failBribe, offerBribe, payBribe } from './bribe.ts';
import { buyFlares } from './enter-castle.ts';
import type { CastleEvent } from './events.ts';
import { attackEnemy, beginRetreat } from './fight.ts';
import { chooseHero, chooseSex, chooseSpecies, spendPoints } from './hero-creation.ts';
import { shineLamp } from './light.ts';
import type { PromptTopic, TopicOption, TopicPrompt } from './prompts.ts';
import { applyRoamAction, fleeFight } from './roam.ts';
import { toRoomIndex } from './rooms.ts';
import { buyItem } from './shop.ts';
import { castSpell, promptSpell } from './spells.ts';
import type { CastleState, Fight } from './state.ts';
import { relocateHero } from './travel.ts';
import { endGame, promptRoam } from './turn.ts';
import { applyVendorAction, sellRelic } from './vendor.ts';

type TopicAction<T extends PromptTopic> = {
  choose: TopicOption<T>;
  number: number;
  position: WorldPosition | TopicOption<T>;
  over: never;
}[TopicPrompt<T>['kind']];

type ActionHandler<T extends PromptTopic> = (
  state: CastleState,
  action: TopicAction<T>,
  prompt: TopicPrompt<T>,
) => CastleEvent[];

const FIGHT_ACTIONS = {
  attack: attackEnemy,
  retreat: beginRetreat,
  bribe: offerBribe,
  cast: promptSpell,
};

const getFight = (state: CastleState): Fight => state.fight as Fight;

/** The handler for each prompt topic. */
const ACTION_HANDLERS: { readonly [T in PromptTopic]: ActionHandler<T> } = {
  hero: chooseHero,
  species: chooseSpecies,
  sex: chooseSex,
  points: spendPoints,
  flares: buyFlares,

  roam: applyRoamAction,
  lamp: (state, action) => (action === 'cancel' ? promptRoam(state) : shineLamp(state, action)),
  teleport: (state, action) =>
    action === 'cancel'
      ? promptRoam(state)
      : relocateHero(state, 'teleported', toRoomIndex(action)),
  leave: (state, action) =>
    action === 'yes' ? endGame(state, { outcome: 'left' }) : promptRoam(state),
  abandon: (state, action) =>
    action === 'yes' ? endGame(state, { outcome: 'abandoned' }) : promptRoam(state),

  vendor: applyVendorAction,
  sell: (state, action, { offers }) => sellRelic(state, action, offers),
  buy: buyItem,

  fight: (state, action) => FIGHT_ACTIONS[action](state, getFight(state)),
  spell: (state, spell) => castSpell(state, getFight(state), spell),
  bribe: (state, action, { relic }) =>
    action === 'yes'
      ? payBribe(state, getFight(state), relic)
      : failBribe(state, getFight(state), 'refused'),
  retreat: fleeFight,

  over: () => [],
};

/** The driver has validated `action` against `state.prompt`, so the casts are safe. */
export function applyAction(state: CastleState, action: Action): CastleEvent[] {
  const handler = ACTION_HANDLERS[state.prompt.topic] as ActionHandler<PromptTopic>;
  return handler(state, action as TopicAction<PromptTopic>, state.prompt);
}
