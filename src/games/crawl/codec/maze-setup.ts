import type { ProtocolMaze } from '../rules/protocol/protocol-maze.ts';
import type { CrawlSetup } from './crawl-run.ts';

/** Returns the setup on which a recording of a solver plays. */
export const createMazeSetup = (
  { world, layout }: ProtocolMaze,
  { title, seed, environment }: Pick<CrawlSetup, 'title' | 'seed' | 'environment'>,
): CrawlSetup => ({ ...layout, game: 'crawl', title, seed, environment, world });
