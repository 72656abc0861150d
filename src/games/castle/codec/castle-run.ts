import { type GameSetup, INITIAL_RUN_STATS, type Run } from '../../../core/engine/run.ts';
import type { MonsterCount } from '../rules/bestiary.ts';
import { type CastleLayout, createCastleRules } from '../rules/castle-rules.ts';
import type { CastleState } from '../rules/state.ts';
import type { LogLine } from '../text/log-line.ts';

export interface CastleSetup extends GameSetup {
  readonly game: 'castle';
  readonly monsterCount: MonsterCount;
  readonly isRevealed: boolean;
  readonly layout: CastleLayout;
}

export interface CastleRun extends Run<CastleSetup, CastleState> {
  readonly log: readonly LogLine[];
}

export function createInitialRun(setup: CastleSetup): CastleRun {
  return {
    setup,
    stats: INITIAL_RUN_STATS,
    state: createCastleRules(setup).createInitialState(),
    log: [],
  };
}
