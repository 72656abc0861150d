import { parseFlags } from '../flags.ts';
import { parseServeOptions, SERVE_FLAGS } from '../server/serve-flags.ts';
import { serveGame } from '../server/serve-game.ts';

/** `torchstep campaign [--port N] [--no-open]` */
export async function runCommand(args: string[]): Promise<void> {
  const options = parseServeOptions(parseFlags(args, SERVE_FLAGS, 0).values);
  await serveGame(options, { title: 'the campaign', query: '?game=campaign' });
}
