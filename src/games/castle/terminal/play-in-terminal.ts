import { createDriver } from '../../../core/engine/driver.ts';
import { MAX_SEED } from '../../../core/engine/random.ts';
import {
  createTreasureCounts,
  formatTreasureCounts,
} from '../../../core/engine/treasure-counts.ts';
import { type CastleOptions, createCastleRules } from '../rules/castle-rules.ts';
import type { CastleEvent } from '../rules/events.ts';
import { UNDO_ACTION, undoCreationStep } from '../rules/undo-creation.ts';
import type { CastleView } from '../rules/view.ts';
import { NEW_GAME_PROMPT } from '../text/prompt-text.ts';
import { formatEvents, formatIntroduction, formatPromptContext } from './format-screens.ts';
import type { LineIo } from './line-io.ts';
import { readAction, readChoice } from './read-action.ts';

/** Plays games with consecutive seeds until the player declines another or the input ends. */
export async function playInTerminal(io: LineIo, options: CastleOptions): Promise<void> {
  let treasureCounts = createTreasureCounts(0, 0);
  let { seed } = options;
  let shouldContinue = true;
  while (shouldContinue) {
    const { collectedCount, ending } = await playGame(io, { ...options, seed });
    treasureCounts = createTreasureCounts(
      treasureCounts.sinceStart + collectedCount,
      collectedCount,
    );
    seed = (seed + 1) % (MAX_SEED + 1);
    shouldContinue = ending !== undefined && (await readChoice(io, NEW_GAME_PROMPT)) === 'yes';
  }
  io.writeLines(['', ...formatTreasureCounts(treasureCounts)]);
  io.close();
}

async function playGame(io: LineIo, options: CastleOptions): Promise<CastleView> {
  const driver = createDriver(createCastleRules(options));
  io.writeLines(formatIntroduction(driver.getView(), options.seed));
  let events: CastleEvent[] = [];
  for (;;) {
    const [prompt, view] = [driver.getPrompt(), driver.getView()];
    io.writeLines(['', ...formatEvents(events), ...formatPromptContext(prompt, view, events)]);
    const action = prompt.kind === 'over' ? undefined : await readAction(io, prompt, view);
    if (action === undefined) return view;
    events =
      action === UNDO_ACTION ? undoCreationStep(driver.getState()) : driver.applyAction(action);
  }
}
