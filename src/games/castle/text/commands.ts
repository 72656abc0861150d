import type { Direction } from '../../../core/grid/direction.ts';
import type { CastleCommand } from '../rules/commands.ts';

interface CommandText {
  /** The terminal's input for the command. */
  readonly letter: string;
  readonly label: string;
  readonly description: string;
}

const createCommandText = (letter: string, label: string, description: string): CommandText => ({
  letter,
  label,
  description,
});

/** Includes `map` and `help`, which the UI handles without the rules. */
export const COMMAND_TEXT: Readonly<
  Record<Direction | CastleCommand | 'map' | 'help', CommandText>
> = {
  north: createCommandText('N', 'North', 'Walk one room north.'),
  south: createCommandText('S', 'South', 'Walk one room south.'),
  east: createCommandText('E', 'East', 'Walk one room east.'),
  west: createCommandText('W', 'West', 'Walk one room west.'),
  up: createCommandText('U', 'Up', 'Climb stairs that go up.'),
  down: createCommandText('D', 'Down', 'Take stairs that go down.'),
  drink: createCommandText('DR', 'Drink', 'Drink from a pool.'),
  open: createCommandText('O', 'Open', 'Open a chest or a book.'),
  gaze: createCommandText('G', 'Gaze', 'Look into a crystal orb.'),
  flare: createCommandText('F', 'Flare', 'Spend a flare to map the eight rooms around you.'),
  lamp: createCommandText('L', 'Lamp', 'See exactly what is in one neighbouring room.'),
  teleport: createCommandText('T', 'Teleport', 'With the Runestaff, go to any room you name.'),
  map: createCommandText('M', 'Map', 'See what you know of this level.'),
  help: createCommandText('H', 'Help', 'Read about symbols, treasures and rules.'),
  abandon: createCommandText('Q', 'Abandon', 'Quit the quest, which is a defeat.'),
};
