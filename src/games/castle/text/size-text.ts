import type { MonsterCount } from '../rules/bestiary.ts';

interface CastleSizeText {
  readonly title: string;
  readonly description: string;
}

const SIZE_TEXT: Partial<Record<MonsterCount, CastleSizeText>> = {
  97: {
    title: 'The Wizard’s Castle',
    description: 'Eight levels, twelve kinds of monster and one Orb.',
  },
  65: {
    title: 'The Quieter Castle',
    description: 'The same quest, with only the eight lesser kinds of monster.',
  },
};

/** Returns the menu text for a castle of `monsterCount` monsters. */
export const getSizeText = (monsterCount: MonsterCount): CastleSizeText =>
  SIZE_TEXT[monsterCount] ?? {
    title: `The Castle of ${monsterCount} Monsters`,
    description: 'The same quest, with new kinds of monster.',
  };
