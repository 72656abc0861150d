import type { Action } from '../../../src/core/engine/rules.ts';
import { encodeRunProgress, encodeSave } from '../../../src/core/serialization/save-file.ts';
import { castleCodec } from '../../../src/games/castle/codec/castle-codec.ts';
import { createInitialRun } from '../../../src/games/castle/codec/castle-run.ts';
import { DEFAULT_MONSTER_COUNT } from '../../../src/games/castle/rules/bestiary.ts';
import {
  createCastleLayout,
  createCastleRules,
} from '../../../src/games/castle/rules/castle-rules.ts';
import type { Hero } from '../../../src/games/castle/rules/hero.ts';
import { describeEvent } from '../../../src/games/castle/text/describe-event.ts';

/** Plays `actions` in the castle of `seed`. `hero` overrides the hero's fields after the first. */
export function playActions(seed: number, actions: readonly Action[], hero: Partial<Hero> = {}) {
  const layout = createCastleLayout(seed, DEFAULT_MONSTER_COUNT);
  const run = createInitialRun({
    game: 'castle',
    seed,
    monsterCount: DEFAULT_MONSTER_COUNT,
    isRevealed: false,
    layout,
  });
  const rules = createCastleRules(run.setup);
  const log = actions
    .flatMap((action, index) => {
      const events = rules.applyAction(run.state, action);
      if (index === 0) Object.assign(run.state.hero, structuredClone(hero));
      return events.map((event) => ({ text: describeEvent(event), round: index + 1 }));
    })
    .filter(({ text }) => text)
    .map((line, index) => ({ ...line, id: index + 1 }));
  return { ...run, log, stats: { ...run.stats, moveCount: actions.length } };
}

/** Returns the text of the save file of `run`. */
export const encodeCastleSave = (run: ReturnType<typeof playActions>) =>
  JSON.stringify(encodeSave(castleCodec, run.setup, encodeRunProgress(castleCodec, run, 'whole')));

/** Returns the rows of a save file of the castle of `seed`, after `actions`. */
export const createCastleSave = (
  seed: number,
  actions: readonly Action[] = [],
  hero?: Partial<Hero>,
) => [encodeCastleSave(playActions(seed, actions, hero))];
