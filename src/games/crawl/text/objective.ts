import type { CrawlView } from '../rules/crawl-state.ts';
import { hasOnlyGoals } from '../rules/win-condition.ts';

export function describeObjective(view: CrawlView): string {
  if (view.goalCount > 0) {
    const goalText = 'Find the goal, a column of green light, and step into it to win.';
    return hasOnlyGoals(view) ? goalText : `${goalText} Gather what you like on the way.`;
  }
  return view.kind === 'maze'
    ? 'Walk the maze and gather its treasure by stepping onto it.'
    : `Gather every ${view.prizeKind}.`;
}
