import { capitalizeFirst } from '../../../core/text/capitalize-first.ts';
import { RELICS } from '../../../core/world/entity-kinds.ts';
import { ENEMIES, getDamage, getHitPoints } from '../rules/bestiary.ts';
import { COMMAND_TEXT } from './commands.ts';
import { RELIC_POWERS } from './hero.ts';
import { MAP_LEGEND } from './map-legend.ts';
import { RELIC_NAMES } from './names.ts';

export const CASTLE_TITLE = 'The Wizard’s Castle';

export const GOAL_TEXT: readonly string[] = [
  'The wizard Zot hid his Orb in a castle of eight levels, and left no forwarding address.',
  'One monster carries the Runestaff. Kill it, and you can teleport.',
  'One warp hides the Orb: it shoves you a room onward instead of flinging you away.',
  'Teleport into that warp, then carry the Orb out north from the entrance.',
];

export interface HelpSection {
  readonly topic: 'commands' | 'rooms' | 'treasures' | 'monsters' | 'rules';
  readonly title: string;
  readonly entries: readonly { readonly term: string; readonly text: string }[];
}

const RULE_TEXT = {
  Stats:
    'Strength is your health. No stat passes 18 or recovers by itself, and at 0 in any you die.',
  'The castle':
    'Eight levels of eight rows by eight columns. Walk off one edge and you come in at the other. The entrance is at row 1, column 4, level 1.',
  Fighting:
    'Dexterity decides who goes first, whether you hit and whether you dodge. A kill pays up to 1000 gold. An enemy that you leave is whole again when you return.',
  Retreating: 'The enemy gets one more attack; then you run whichever way you like.',
  Bribing:
    'Only as the very first move of a fight. The enemy names one of your treasures, and keeps the peace until you next walk in.',
  Spells:
    'Only as the very first move of a fight, with an intelligence of 15. A web stops up to 8 attacks, a fireball deals 2 to 14, and a deathspell kills either the enemy or you.',
  Gear: 'Armour stops 1, 2 or 3 of each blow, and wears out. Weapons deal 1, 2 or 3, and may break on a gargoyle or a dragon.',
  Vendors:
    'They buy treasures, then sell armour, a weapon, potions and a lamp, from 1000 gold up. Attack one and all will fight you until you bribe one. A dead vendor leaves the best of his stock.',
  Curses:
    'Three empty rooms are cursed, and a curse is for life. Lethargy doubles your turns and lets enemies go first, the leech drains gold, and forgetfulness erases your map. The Runestaff or the Orb stops all of that but the slowness in a fight.',
  Blindness: 'No map, flare, lamp or gazing, and you fight badly, until you hold the Opal Eye.',
  'Stuck book': 'Your attacks do nothing until you hold the Blue Flame.',
  Visions: 'When a crystal orb says where the Orb of Zot is, it is right about 3 times in 8.',
  'The Orb':
    'Only a teleport straight into its warp wins it, and that uses up the Runestaff, so know your way home.',
  Turns:
    'Each command takes one turn. Turning round, the map and the help take none. There is no time limit.',
};

export const HELP_SECTIONS: readonly HelpSection[] = [
  {
    topic: 'commands',
    title: 'Commands',
    entries: Object.values(COMMAND_TEXT).map(({ letter, label, description }) => ({
      term: `${letter.padEnd(2)} ${label}`,
      text: description,
    })),
  },
  {
    topic: 'rooms',
    title: 'Rooms',
    entries: Object.values(MAP_LEGEND).map(({ symbol, name, description }) => ({
      term: `${symbol} ${name}`,
      text: description,
    })),
  },
  {
    topic: 'treasures',
    title: 'Treasures',
    entries: RELICS.map((relic) => ({
      term: RELIC_NAMES[relic],
      text: `${capitalizeFirst(RELIC_POWERS[relic])}.`,
    })),
  },
  {
    topic: 'monsters',
    title: 'Enemies',
    entries: ENEMIES.map((enemy) => ({
      term: capitalizeFirst(enemy),
      text: `Takes ${getHitPoints(enemy)} damage to kill, and deals ${getDamage(enemy)}.`,
    })),
  },
  {
    topic: 'rules',
    title: 'Rules',
    entries: Object.entries(RULE_TEXT).map(([term, text]) => ({ term, text })),
  },
];
