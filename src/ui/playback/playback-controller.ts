import { isMove } from '../../core/engine/moves.ts';
import type { Action } from '../../core/engine/rules.ts';
import type { GameController } from '../hud-model.ts';
import { keyTables } from '../key-tables.ts';
import type { Player } from './player.ts';

interface PlaybackOptions {
  readonly Banner: GameController['Banner'];
  /** Receives every command, for those that `player` does not handle. */
  onCommand(command: string): void;
}

/** The start stays on screen for this long, while the level's models arrive. */
const START_DELAY_MS = 1200;

/** Returns a controller that shows `game` taking the actions of `player`, and no others. */
export function createPlaybackController(
  game: GameController,
  player: Player,
  { Banner, onCommand }: PlaybackOptions,
): GameController {
  /** The action that `player` has just returned. Any other, such as a tap on the map, is ignored. */
  let expectedAction: Action | undefined;
  let startTimeMs: number | undefined;

  function handleCommand(command: string): Action | undefined {
    onCommand(command);
    expectedAction = player.handleCommand(command);
    return expectedAction;
  }

  return {
    ...game,
    isPlayback: true,
    playbackRate: player.rate,
    Banner,
    MenuButtons: undefined,
    applyAction(action) {
      if (action !== expectedAction) return [];
      expectedAction = undefined;
      return game.applyAction(action);
    },
    confirmAutomaticMove: () => false,
    takeScriptedAction() {
      startTimeMs ??= performance.now() + START_DELAY_MS;
      expectedAction = performance.now() < startTimeMs ? undefined : player.takeAction();
      return expectedAction;
    },
    reset() {
      game.reset();
      player.rewind();
      startTimeMs = undefined;
    },
    promptInput: {
      getBindings: (defaultBindings) => [
        ...defaultBindings.filter(({ command }) => !isMove(command) && command !== 'continue'),
        ...keyTables.value.playback,
      ],
      handleCommand,
      hasProgress: () => false,
    },
  };
}
