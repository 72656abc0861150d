import type { GameSetup, Run } from '../../../core/engine/run.ts';
import type { WorldDefinition } from '../../../core/world/world-definition.ts';
import type { CrawlState } from '../rules/crawl-state.ts';
import type { ItemLayout } from '../rules/item-layout.ts';

export interface CrawlSetup extends GameSetup, ItemLayout {
  readonly game: 'crawl';
  readonly title: string;
  /** An `EnvironmentId`. A save may hold one that this release does not know. */
  readonly environment?: string;
  readonly world: WorldDefinition;
  /** What `seed` places, for `getInitialSetup`. The loader computes it, since it scans the map. */
  readonly initialLayout?: ItemLayout;
}

export type CrawlRun = Run<CrawlSetup, CrawlState>;
