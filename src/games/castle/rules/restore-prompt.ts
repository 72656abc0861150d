import { promptBribe } from './bribe.ts';
import { promptFlares } from './enter-castle.ts';
import type { CastleEvent } from './events.ts';
import { promptFightAction, promptOpeningAction, promptRetreat } from './fight.ts';
import { MAX_STAT, STATS } from './hero.ts';
import { chooseHero, chooseSpecies, INITIAL_PROMPT, promptPoints } from './hero-creation.ts';
import type { PromptTopic } from './prompts.ts';
import { applyRoamAction, promptLeave } from './roam.ts';
import type { SavedPrompt } from './saved-prompt.ts';
import { openShop } from './shop.ts';
import { promptSpell } from './spells.ts';
import type { CastleState, Fight } from './state.ts';
import { endGame, promptRoam, setPrompt } from './turn.ts';
import { meetVendor, promptSale } from './vendor.ts';

const FIGHT_TOPICS: readonly PromptTopic[] = ['fight', 'spell', 'bribe', 'retreat'];

/** Whether `saved` is consistent with the state, so that the rules can apply an action to it. */
export function canRestorePrompt({ fight, hero }: CastleState, saved: SavedPrompt): boolean {
  if (FIGHT_TOPICS.includes(saved.topic) !== (fight !== null)) return false;
  if (saved.topic !== 'points') return true;
  const remainingStats = STATS.slice(STATS.indexOf(saved.stat));
  return remainingStats.every((stat) => hero.stats[stat] + saved.remainingPoints <= MAX_STAT);
}

/** Sets `state.prompt` by calling the rule that first created it. Consumes no random numbers. */
export function restorePrompt(state: CastleState, saved: SavedPrompt): CastleEvent[] {
  const fight = state.fight as Fight;
  switch (saved.topic) {
    case 'hero':
      return setPrompt(state, INITIAL_PROMPT);
    case 'species':
      return chooseHero(state, 'custom');
    case 'sex':
      return chooseSpecies(state, state.hero.species);
    case 'points':
      return promptPoints(state, STATS.indexOf(saved.stat), saved.remainingPoints);
    case 'flares':
      return promptFlares(state);
    case 'roam':
      return promptRoam(state);
    case 'lamp':
    case 'teleport':
    case 'abandon':
      return applyRoamAction(state, saved.topic);
    case 'leave':
      return promptLeave(state);
    case 'vendor':
      return meetVendor(state);
    case 'sell':
      return promptSale(state, saved.offers);
    case 'buy':
      return openShop(state, saved.seller, saved.firstItem);
    case 'fight':
      return saved.isOpening
        ? promptOpeningAction(state, fight)
        : promptFightAction(state, fight, []);
    case 'spell':
      return promptSpell(state);
    case 'bribe':
      return promptBribe(state, fight, saved.relic);
    case 'retreat':
      return promptRetreat(state);
    case 'over':
      return endGame(state, saved.ending);
  }
}
