import type { VNode } from 'preact';
import type { CommandBinding } from '../../../assets/theme/keys.ts';
import type { CommandSink } from '../../input/keyboard.ts';
import { createHoldHandlers } from '../components/hold-handlers.ts';
import { Icon } from '../components/icon.tsx';

/** Each area is also a CSS class, which rotates the button's arrow. */
const GRID_AREA_BY_MOVE: Record<string, string> = {
  forward: 'up',
  north: 'up',
  back: 'down',
  south: 'down',
  'step-left': 'left',
  west: 'left',
  'step-right': 'right',
  east: 'right',
  'turn-left': 'turn-left',
  'turn-right': 'turn-right',
  'face-left': 'turn-left',
  'face-right': 'turn-right',
};

interface MovementPadProps {
  readonly table: readonly CommandBinding[];
  readonly controls: CommandSink<string>;
}

/** On-screen buttons for the moves in `table`. Holding one repeats its move, as a key does. */
export function MovementPad({ table, controls }: MovementPadProps): VNode {
  return (
    <div id="movement-pad">
      {table.map(({ command, label }) => {
        const gridArea = GRID_AREA_BY_MOVE[command];
        return (
          gridArea && (
            <button
              key={command}
              type="button"
              class={`icon-button ${gridArea}`}
              style={{ gridArea }}
              aria-label={label}
              {...createHoldHandlers(controls, command)}
            >
              <Icon
                icon={gridArea === 'turn-left' || gridArea === 'turn-right' ? gridArea : 'arrow'}
              />
            </button>
          )
        );
      })}
    </div>
  );
}
