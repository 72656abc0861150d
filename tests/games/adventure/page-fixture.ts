import { createAdventureRun } from '../../../src/games/adventure/create-run.ts';
import { createHudView } from '../../../src/games/adventure/hud-view.ts';
import type { AdventureAction } from '../../../src/games/adventure/rules/adventure-rules.ts';
import { RunDriver } from '../../../src/games/adventure/run-driver.ts';
import { formatMessage } from '../../../src/games/adventure/text/message.ts';
import { createRoomSource } from './room-source.ts';

/** Plays a room as the controller does, without its components. */
export function startRoom(...args: Parameters<typeof createRoomSource>) {
  const { run } = createAdventureRun(createRoomSource(...args), { title: 'room.yaml', seed: 0 });
  const driver = new RunDriver(run);
  const game = {
    driver,
    events: [],
    previousView: undefined,
    view: createHudView(driver.view, [], undefined, 0),
    play(...actions: AdventureAction[]) {
      for (const action of actions) {
        game.events = driver.applyAction(action);
        game.previousView = game.view;
        const { peakTreasureCount } = driver.run.value;
        game.view = createHudView(driver.view, game.events, game.view, peakTreasureCount);
      }
      return game;
    },
    getMessages: (isCompass = false) =>
      game.view.messages.map((message) => formatMessage(message, game.view, isCompass)),
  };
  return game;
}
