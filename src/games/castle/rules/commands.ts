import { MOVES, type Move } from '../../../core/engine/moves.ts';
import { type Hero, isBlind } from './hero.ts';
import type { RoomContent } from './rooms.ts';

/** Commands that act on the current room's content. A room allows at most one. */
const ROOM_ACTIONS = ['up', 'down', 'drink', 'open', 'gaze'] as const;
export type RoomAction = (typeof ROOM_ACTIONS)[number];

export const CASTLE_COMMANDS = [...ROOM_ACTIONS, 'flare', 'lamp', 'teleport', 'abandon'] as const;
export type CastleCommand = (typeof CASTLE_COMMANDS)[number];

const REQUIREMENT_CHECKS = {
  sight: (hero) => !isBlind(hero),
  'stairs-up': (_, content) => content === 'stairs-up',
  'stairs-down': (_, content) => content === 'stairs-down',
  pool: (_, content) => content === 'pool',
  'chest-or-book': (_, content) => content === 'chest' || content === 'book',
  'crystal-orb': (_, content) => content === 'crystal-orb',
  flare: (hero) => hero.flares > 0,
  lamp: (hero) => hero.hasLamp,
  runestaff: (hero) => hero.artefact === 'runestaff',
} satisfies Record<string, (hero: Hero, content: RoomContent) => boolean>;
export type CommandRequirement = keyof typeof REQUIREMENT_CHECKS;

/** `map` changes no state and is not an action, but it has requirements too. */
const COMMAND_REQUIREMENTS: Readonly<Record<CastleCommand | 'map', readonly CommandRequirement[]>> =
  {
    up: ['stairs-up'],
    down: ['stairs-down'],
    drink: ['pool'],
    open: ['chest-or-book'],
    gaze: ['crystal-orb', 'sight'],
    flare: ['flare', 'sight'],
    lamp: ['lamp', 'sight'],
    teleport: ['runestaff'],
    abandon: [],
    map: ['sight'],
  };

export function findUnmetRequirement(
  command: CastleCommand | 'map',
  hero: Hero,
  content: RoomContent,
): CommandRequirement | undefined {
  return COMMAND_REQUIREMENTS[command].find(
    (requirement) => !REQUIREMENT_CHECKS[requirement](hero, content),
  );
}

export const findRoomAction = (hero: Hero, content: RoomContent): RoomAction | undefined =>
  ROOM_ACTIONS.find((action) => !findUnmetRequirement(action, hero, content));

export const listRoamOptions = (hero: Hero, content: RoomContent): (Move | CastleCommand)[] => [
  ...MOVES,
  ...CASTLE_COMMANDS.filter((command) => !findUnmetRequirement(command, hero, content)),
];
