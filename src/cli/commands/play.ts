import { parseEnvironmentFlag } from '../environment-flag.ts';
import { parseFlags } from '../flags.ts';
import { LEGEND_FLAG, parseLegendFlag } from '../legend-flag.ts';
import { getDisplayName } from '../load-map.ts';
import { findLocalMap } from '../local-map.ts';
import { parseServeOptions, SERVE_FLAGS } from '../server/serve-flags.ts';
import { serveGame } from '../server/serve-game.ts';

const FLAGS = { ...SERVE_FLAGS, ...LEGEND_FLAG, environment: { type: 'string' } } as const;

/** `torchstep [FILE]` */
export async function runCommand(args: string[]): Promise<void> {
  const { values, files } = parseFlags(args, FLAGS, 1);
  const options = parseServeOptions(values);
  const path = files[0] ?? findLocalMap('.');
  await serveGame(options, {
    title: path ? getDisplayName(path) : 'the shipped dungeon.dat',
    path,
    legend: parseLegendFlag(values.legend),
    environment: parseEnvironmentFlag(values.environment),
  });
}
