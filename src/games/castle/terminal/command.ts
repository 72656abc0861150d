import { randomInt } from 'node:crypto';
import { createUsageError, parseFlags } from '../../../cli/flags.ts';
import { parseServeOptions, SERVE_FLAGS } from '../../../cli/server/serve-flags.ts';
import { serveGame } from '../../../cli/server/serve-game.ts';
import { MAX_SEED } from '../../../core/engine/random.ts';
import { MONSTER_COUNTS, type MonsterCount } from '../rules/bestiary.ts';
import { openLineIo } from './line-io.ts';
import { playInTerminal } from './play-in-terminal.ts';

const FLAGS = {
  ...SERVE_FLAGS,
  text: { type: 'boolean' },
  reveal: { type: 'boolean' },
  monsters: { type: 'string' },
} as const;

/** `torchstep castle` */
export async function runCommand(args: string[]): Promise<void> {
  const { values } = parseFlags(args, FLAGS, 0);
  const serveOptions = parseServeOptions(values);
  const monsterCount = parseMonsterCount(values.monsters);
  const { reveal } = values;
  if (values.text) {
    const seed = serveOptions.seed ?? randomInt(MAX_SEED + 1);
    return playInTerminal(openLineIo(), { seed, monsterCount, isRevealed: reveal });
  }

  const query = ['?game=castle'];
  if (serveOptions.seed !== undefined) query.push(`seed=${serveOptions.seed}`);
  if (reveal) query.push('reveal');
  if (monsterCount) query.push(`monsters=${monsterCount}`);
  await serveGame(serveOptions, { title: 'the Wizard’s Castle', query: query.join('&') });
}

function parseMonsterCount(text: string | undefined): MonsterCount | undefined {
  if (text === undefined) return undefined;
  if (MONSTER_COUNTS.map(String).includes(text)) return Number(text);
  throw createUsageError(`--monsters takes ${MONSTER_COUNTS.join(' or ')}, not "${text}"`);
}
