import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { requestFocus } from '../../platform/request-focus.ts';
import { CommandButton } from '../components/dialog.tsx';
import type { HudModel } from '../hud-model.ts';
import type { Player } from './player.ts';
import '../styles/playback.css';

interface PlaybackBarProps {
  readonly model: HudModel;
  readonly player: Player;
  readonly caption: string;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

/** The controls of `player`. Its buttons run the commands of the `playback` key table. */
export function PlaybackBar({ model, player, caption, children }: PlaybackBarProps): VNode {
  const barRef = useRef<HTMLElement>(null);
  useLayoutEffect(() => requestFocus(barRef.current?.querySelector('button')), []);
  const buttonProps = { table: model.getKeyTable(), onCommand: model.runCommand };
  const isAtEnd = player.isAtEnd.value;
  const pauseLabel = player.isPaused.value ? 'Play' : 'Pause';
  return (
    <section id="playback" class="panel" aria-label="Playback" data-input-scope="hud" ref={barRef}>
      <p>{caption}</p>
      <Timeline model={model} player={player} />
      <div class="buttons">
        <CommandButton command={isAtEnd ? 'reset' : 'pause'} {...buttonProps}>
          {isAtEnd ? 'Replay' : pauseLabel}
        </CommandButton>
        {player.canSeek && (
          <CommandButton key="previous-move" command="previous-move" {...buttonProps}>
            Back
          </CommandButton>
        )}
        {(player.canSeek || !isAtEnd) && (
          <CommandButton key="next-move" command="next-move" {...buttonProps}>
            Step
          </CommandButton>
        )}
        <fieldset class="segments" aria-label="Speed">
          {player.rates.map((rate) => (
            <button
              key={rate}
              type="button"
              aria-pressed={rate === player.rate.value}
              onClick={() => {
                player.rate.value = rate;
              }}
            >
              {rate === 0.5 ? '½' : rate}×
            </button>
          ))}
        </fieldset>
        {children}
      </div>
    </section>
  );
}

/** A separate component, so that a move re-renders nothing else. */
function Timeline({ model, player }: Pick<PlaybackBarProps, 'model' | 'player'>): VNode {
  const [position, length] = [player.position.value, player.length.value];
  if (!player.canSeek) return <progress aria-label="Moves played" max={length} value={position} />;
  return (
    <input
      type="range"
      aria-label="Timeline"
      aria-valuetext={`Move ${position} of ${length}`}
      max={length}
      value={position}
      onInput={({ currentTarget }) => model.runCommand(`seek:${currentTarget.value}`)}
    />
  );
}

/** Lets the viewer play on from the current position. */
export function TakeOverButton({
  model,
  player,
}: Pick<PlaybackBarProps, 'model' | 'player'>): VNode | null {
  if (player.isAtEnd.value) return null;
  return (
    <CommandButton command="take-over" table={model.getKeyTable()} onCommand={model.runCommand}>
      Take over
    </CommandButton>
  );
}
