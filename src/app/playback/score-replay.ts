import type { Replay } from '../../core/serialization/replay-link.ts';
import { getGameDefinition } from '../../games/registry.ts';
import { sleep } from '../../platform/sleep.ts';
import type { GameController, Score } from '../../ui/hud-model.ts';

const MAX_TASK_DURATION_MS = 30;

/**
 * Plays `replay` on `game` without showing it, and returns its score: a link is not trusted to state
 * one. Throws a user-facing error unless the actions win.
 */
export async function scoreReplay(
  game: GameController,
  { actions, chapterId }: Replay,
  signal?: AbortSignal,
): Promise<Score> {
  let taskStartMs = performance.now();
  for (const action of actions) {
    for (const event of game.applyAction(action)) {
      event.apply();
      event.arrive?.();
    }
    if (performance.now() - taskStartMs < MAX_TASK_DURATION_MS) continue;
    await sleep(0);
    signal?.throwIfAborted();
    taskStartMs = performance.now();
  }
  const run = game.run.value;
  const { turns, steps } = getGameDefinition(run.setup).getResult(run).metrics;
  if (turns !== undefined) return { value: turns, unit: 'turn' };
  if (steps !== undefined) return { value: steps, unit: 'step' };
  throw new Error(
    chapterId === undefined
      ? 'The moves in this link do not win its game. It may come from another version of Torchstep.'
      : `This run is from another version of “${game.title}”, and its moves do not win this one. You can still play the chapter from the menu.`,
  );
}
