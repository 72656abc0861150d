import { type CastleBot, playCastle } from '../bots/castle-play.ts';
import { createRandomBot } from '../bots/castle-random.ts';
import { createSolverBot } from '../bots/castle-solver.ts';
import { type BenchmarkMetric, getMedian } from './metric.ts';

const GAMES_PER_BOT = 5000;

/** An exception, a stall or a violated invariant throws, and fails the benchmark. */
function playGames(createBot: (seed: number) => CastleBot) {
  const games = Array.from({ length: GAMES_PER_BOT }, (_, seed) => {
    const { outcome, actions } = playCastle(
      { seed, monsterCount: seed % 2 ? 65 : 97 },
      createBot(seed),
    );
    return { outcome, length: actions.length };
  });
  const lengths = games.map(({ length }) => length);
  return {
    winCount: games.filter(({ outcome }) => outcome === 'won').length,
    actionCount: lengths.reduce((sum, length) => sum + length),
    medianActionCount: getMedian(lengths),
  };
}

export default async function measureCastleBots(): Promise<BenchmarkMetric[]> {
  const start = performance.now();
  const [solver, random] = [playGames(createSolverBot), playGames(createRandomBot)];
  const seconds = (performance.now() - start) / 1000;
  return [
    {
      name: `Castle: ${2 * GAMES_PER_BOT} bot games, checked at every action`,
      value: seconds,
      unit: 's',
      limit: 60,
      detail: `${solver.actionCount} actions by the view-only bot, ${random.actionCount} at random`,
    },
    {
      name: 'Castle: games that the view-only bot wins',
      value: (100 * solver.winCount) / GAMES_PER_BOT,
      unit: '%',
      detail: `${solver.winCount} of ${GAMES_PER_BOT}, in a median of ${solver.medianActionCount} actions; the random bot wins ${random.winCount}`,
    },
  ];
}
