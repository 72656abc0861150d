import type { VNode } from 'preact';
import type { Run } from '../../core/engine/run.ts';
import type { Replay } from '../../core/serialization/replay-link.ts';
import { formatCount } from '../../core/text/format-count.ts';
import type { GameHost } from '../../games/game-host.ts';
import { getGameDefinition } from '../../games/registry.ts';
import { CommandButton } from '../../ui/components/dialog.tsx';
import type { GameController, HudModel, Score } from '../../ui/hud-model.ts';
import { ActionPlayer } from '../../ui/playback/action-player.ts';
import { PlaybackBar, TakeOverButton } from '../../ui/playback/playback-bar.tsx';
import { createPlaybackController } from '../../ui/playback/playback-controller.ts';
import { scoreReplay } from './score-replay.ts';
import './shared-run.css';

const formatScore = ({ value, unit }: Score): string => formatCount(value, unit);

/** Shows the score to beat, and the player's own. */
function TargetBanner({ model }: { readonly model: HudModel }): VNode {
  const { run, targetScore } = model.activeGame.value;
  const score = targetScore as Score;
  return (
    <p id="target-score" class="panel">
      To beat: <b>{formatScore(score)}</b>
      {score.unit === 'step' && <> · You: {run.value.stats.stepCount}</>}
    </p>
  );
}

/** Returns a playback of `replay` on the setup of `initialRun`. Throws unless it ends in a win. */
export async function createPlayback(
  host: GameHost,
  { setup }: Run,
  replay: Replay,
  signal?: AbortSignal,
): Promise<GameController> {
  const createGame = async (run?: Run): Promise<GameController> =>
    host.createController({
      run: {
        ...(run ?? (await getGameDefinition(setup).createInitialRun(setup))),
        isExternal: true,
      },
      notes: [],
    });
  const targetScore = await scoreReplay(await createGame(), replay, signal);
  const game = await createGame();
  const player = new ActionPlayer(replay.actions);

  function startChallenge(run?: Run): void {
    player.isPaused.value = true;
    host.startGame(async () => ({
      ...(await createGame(run)),
      targetScore,
      Banner: TargetBanner,
      hidesContinue: true,
    }));
  }

  function onCommand(command: string): void {
    const run = game.run.value;
    if (command === 'play-afresh') startChallenge();
    if (command !== 'take-over' || player.isAtEnd.value) return;
    // The moves so far are not the player's own.
    startChallenge({ ...run, stats: { ...run.stats, isRanked: player.position.value === 0 } });
  }

  const caption = `${game.title}, won in ${formatScore(targetScore)}${replay.isAssisted ? ' with help' : ''}`;
  const Banner: GameController['Banner'] = ({ model }) => (
    <PlaybackBar model={model} player={player} caption={caption}>
      <TakeOverButton model={model} player={player} />
      <CommandButton command="play-afresh" table={model.getKeyTable()} onCommand={model.runCommand}>
        Beat it
      </CommandButton>
    </PlaybackBar>
  );
  return createPlaybackController(game, player, { Banner, onCommand });
}
