import { MONSTER_COUNTS } from '../rules/bestiary.ts';

export const USAGE = {
  synopsis: `[--text] [--seed N] [--reveal] [--monsters ${MONSTER_COUNTS.join('|')}]`,
  description: "Play the Wizard's Castle: with --text in this terminal, with --reveal all mapped.",
};
