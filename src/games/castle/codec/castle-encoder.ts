// The encoding half of the codec, in the initial bundle. It must import no module that applies rules.
import * as v from 'valibot';
import type { Codec } from '../../../core/serialization/codec.ts';
import { formatCount } from '../../../core/text/format-count.ts';
import { getSizeText } from '../text/size-text.ts';
import type { CastleRun } from './castle-run.ts';
import { HERO_SCHEMA, toStoredHero } from './stored-hero.ts';
import { encodeLevels } from './stored-levels.ts';
import { encodeLog } from './stored-log.ts';
import { encodeRooms, toStoredCastleSetup } from './stored-setup.ts';
import { TURN_STATE_SCHEMA, toStoredTurnState } from './stored-turn-state.ts';

const OUTCOME_LABELS = { won: 'Won', died: 'Died', left: 'Left', abandoned: 'Abandoned' };

type DecoderMethod = 'decodeSetup' | 'createInitialRun' | 'decodeProgress';

export const castleEncoder: Omit<Codec<CastleRun>, DecoderMethod> = {
  storedGameIds: ['castle'],
  linkFields: 'game seed monsters reveal secrets dice'.split(' '),
  encodeSetup: (setup) => ({ setupFields: toStoredCastleSetup(setup), map: encodeRooms(setup) }),
  encodeProgress: ({ setup, state, log }) => ({
    // Parsing saturates the counters.
    hero: v.parse(HERO_SCHEMA, toStoredHero(state.hero)),
    moment: v.parse(TURN_STATE_SCHEMA, toStoredTurnState(state)),
    ...encodeLevels(state, setup.layout.rooms),
    ...encodeLog(log),
  }),
  describeRun({ setup, state: { prompt, turn, collectedCount } }) {
    const prefix =
      prompt.topic === 'over' ? `${OUTCOME_LABELS[prompt.ending.outcome]} on turn` : 'Turn';
    const summary = `${prefix} ${turn}, ${formatCount(collectedCount, 'treasure')}`;
    return {
      title: getSizeText(setup.monsterCount).title,
      summary,
      collectedCount,
      isStuck: false,
    };
  },
};
