import type { VNode } from 'preact';
import type { CrawlView } from '../rules/crawl-state.ts';
import { describeObjective } from '../text/objective.ts';

const DOORS_TEXT =
  'Walking into a locked door spends one key, and there may be more doors than keys, so choose well. Some walls are secret passages: walk into them, above all where they glint.';

export function CrawlGuide(view: CrawlView): VNode {
  return (
    <p>
      {describeObjective(view)} {view.kind === 'keys' && DOORS_TEXT}
    </p>
  );
}
