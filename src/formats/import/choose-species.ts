import type { Monster } from '../../core/world/entity-kinds.ts';

/**
 * Words of a creature's name, by the species that is nearest in build and behaviour. The first row
 * with a match wins, so specific creatures precede creature types, and those precede professions.
 */
const SPECIES_WORDS: readonly (readonly [Monster, string])[] = [
  ['kobold', 'kobold homunculus pseudodragon'],
  ['ogre', 'ogre oni'],
  ['orc', 'orc orog hobgoblin bugbear gnoll dragonborn lizardfolk lizardman'],
  ['goblin', 'goblin'],
  ['troll', 'troll'],
  ['minotaur', 'minotaur gorgon centaur aurochs bull rhinoceros triceratops bulette'],
  [
    'chimera',
    'chimera manticore hydra griffon griffin hippogriff sphinx androsphinx gynosphinx lamia basilisk cockatrice peryton beholder spectator',
  ],
  ['dragon', 'dragon dracolich wyrm wyrmling wyvern behir tarrasque kraken tyrannosaurus'],
  ['balrog', 'balrog balor efreeti efreet salamander phoenix'],
  [
    'bear',
    'bear owlbear werebear ape gorilla yeti elephant mammoth hulk horror otyugh ankheg crawler worm roper',
  ],
  [
    'wolf',
    'wolf wolves werewolf worg warg hound dog deathdog mastiff jackal hyena fox cat panther lion tiger boar rat wererat weasel badger bat stirge spider ettercap centipede scorpion beetle ant wasp snake serpent cobra viper lizard drake crocodile toad frog crab grick swarm beast',
  ],
  // Small folk and minor fiends.
  [
    'goblin',
    'gnome svirfneblin halfling derro xvart gremlin boggle quickling redcap pixie sprite imp quasit mephit lemure dretch manes grung bullywug',
  ],
  // Giants, and the other large bipeds.
  ['ogre', 'giant ettin cyclops fomorian titan golem treant elemental djinni dao marid'],
  // Oozes and plants, which regrow.
  ['troll', 'ooze jelly pudding slime cube mold mould fungus fungi shrieker spore mound mouther'],
  // Constructs, disguised objects and fiends.
  [
    'gargoyle',
    'gargoyle statue animated construct automaton modron mimic piercer darkmantle harpy demon devil fiend abishai',
  ],
  // The undead and warriors, who fight hand to hand.
  [
    'orc',
    'skeleton zombie ghoul ghast wight mummy vampire wraith specter spectre ghost shadow warrior knight guard soldier veteran berserker thug',
  ],
  // Those who fight from a distance.
  [
    'goblin',
    'archer scout hunter mage wizard sorcerer warlock witch shaman adept priest druid lich elf drow',
  ],
];

const SPECIES_PATTERNS = SPECIES_WORDS.map(
  ([species, words]) =>
    [species, new RegExp(`\\b(${words.replaceAll(' ', '|')})(e?s)?\\b`, 'i')] as const,
);

/** Returns the species that stands for a creature. `challenge` is its challenge rating, if known. */
export function chooseSpecies(name: string, challenge = 1): Monster {
  // In "Giant Leech" the word gives only a size, and in "Hill Giant" the creature type.
  const isOversized = /^(giant|dire|monstrous) \w+$/i.test(name);
  const words = isOversized ? name.replace(/^\w+/, '') : name;
  const match = SPECIES_PATTERNS.find(([, pattern]) => pattern.test(words));
  if (match) return match[0];
  if (isOversized) return 'wolf';
  return challenge < 0.5 ? 'goblin' : challenge < 5 ? 'orc' : 'ogre';
}
