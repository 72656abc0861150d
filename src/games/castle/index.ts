import { loadModule } from '../../platform/retry.ts';
import type { GameDefinition } from '../game-definition.ts';
import { readUrlChoice } from '../read-url-parameter.ts';
import { castleEncoder } from './codec/castle-encoder.ts';
import type { CastleRun } from './codec/castle-run.ts';
import { convertEarlyCastleRun } from './codec/early-run.ts';
import { getLeaderboardId } from './codec/leaderboard-id.ts';
import { MONSTER_COUNTS } from './rules/bestiary.ts';

const loadCastle = (signal?: AbortSignal): Promise<typeof import('./lazy-entry.ts')> =>
  loadModule('the castle', () => import('./lazy-entry.ts'), signal);

export const castleGame: GameDefinition<CastleRun> = {
  ...castleEncoder,
  // Decoding needs the rules, which are not in the initial bundle.
  decodeSetup: async (setupFields, map) =>
    (await loadCastle()).castleCodec.decodeSetup(setupFields, map),
  createInitialRun: async (setup) => (await loadCastle()).castleCodec.createInitialRun(setup),
  decodeProgress: async (setup, progress) =>
    (await loadCastle()).castleCodec.decodeProgress(setup, progress),
  game: 'castle',
  loadMenu: async () => (await import('./menu-entries.ts')).createCastleMenu(loadCastle),
  createController: async (run, host) => (await loadCastle()).createCastleController(run, host),
  parseUrlQuery(query) {
    const monsters = readUrlChoice(query, 'monsters', MONSTER_COUNTS.map(String));
    const monsterCount = monsters === undefined ? undefined : Number(monsters);
    return async (host) => (await loadCastle()).startCastleGame(host, monsterCount);
  },
  convertEarlyRun: convertEarlyCastleRun,
  getResult({ setup, state: { prompt, turn }, stats }) {
    const isWon = prompt.topic === 'over' && prompt.ending.outcome === 'won';
    return {
      leaderboardId: getLeaderboardId(setup.monsterCount),
      metrics: isWon ? { turns: turn } : {},
      isRanked: stats.isRanked && !setup.isRevealed,
    };
  },
};
