import type { Codec, StoredProgress } from '../../../core/serialization/codec.ts';
import { assertValid, parseWithSchema } from '../../../core/serialization/validation.ts';
import { createCastleRules } from '../rules/castle-rules.ts';
import { canRestorePrompt, restorePrompt } from '../rules/restore-prompt.ts';
import type { CastleState } from '../rules/state.ts';
import { castleEncoder } from './castle-encoder.ts';
import { type CastleRun, type CastleSetup, createInitialRun } from './castle-run.ts';
import { decodeCastleSetup } from './decode-setup.ts';
import { fromStoredHero, HERO_SCHEMA } from './stored-hero.ts';
import { decodeLevels } from './stored-levels.ts';
import { decodeLog } from './stored-log.ts';
import { fromStoredPrompt } from './stored-prompt.ts';
import { fromStoredTurnState, TURN_STATE_SCHEMA } from './stored-turn-state.ts';

export const castleCodec: Codec<CastleRun> = {
  ...castleEncoder,
  decodeSetup: decodeCastleSetup,
  createInitialRun,
  decodeProgress: (setup, progress) => ({
    state: decodeState(setup, progress),
    log: decodeLog(progress),
  }),
};

function decodeState(setup: CastleSetup, progress: StoredProgress): CastleState {
  const turnState = parseWithSchema(TURN_STATE_SCHEMA, progress.moment, 'moment');
  const state: CastleState = {
    ...fromStoredTurnState(turnState, createCastleRules(setup).createInitialState()),
    ...decodeLevels(progress, setup.layout.rooms),
    hero: fromStoredHero(parseWithSchema(HERO_SCHEMA, progress.hero, 'hero')),
  };
  const prompt = fromStoredPrompt(turnState.question);
  assertValid(
    canRestorePrompt(state, prompt),
    `moment.question.topic "${prompt.topic}" is invalid for the saved state`,
  );
  restorePrompt(state, prompt);
  return state;
}
