import type { Action } from '../../core/engine/rules.ts';
import type { GameController } from '../../ui/hud-model.ts';
import { ActionPlayer } from '../../ui/playback/action-player.ts';
import { PlaybackBar, TakeOverButton } from '../../ui/playback/playback-bar.tsx';
import { createPlaybackController } from '../../ui/playback/playback-controller.ts';
import '../playback/shared-run.css';

/** Returns a controller that shows `moves` on `game`. `onTakeOver` must start `game` itself. */
export function createSolutionPlayback(
  game: GameController,
  moves: readonly Action[],
  onTakeOver: () => void,
): GameController {
  const player = new ActionPlayer(moves);
  const Banner: GameController['Banner'] = ({ model }) => (
    <PlaybackBar model={model} player={player} caption={`The solver’s way through ${game.title}`}>
      <TakeOverButton model={model} player={player} />
    </PlaybackBar>
  );
  function onCommand(command: string): void {
    if (command === 'play-afresh') game.reset();
    else if (command !== 'take-over' || player.isAtEnd.value) return;
    onTakeOver();
  }
  return createPlaybackController(game, player, { Banner, onCommand });
}
