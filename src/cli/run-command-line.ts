import { lstatSync } from 'node:fs';
import { version } from '../../package.json';
import { CommandError } from './command-error.ts';
import { type CliCommand, GAME_COMMANDS } from './game-commands.ts';
import { HELP_TEXT } from './help.ts';
import { printError } from './terminal.ts';

/** Imported lazily, so that each loads only its own dependencies. */
const SUBCOMMANDS: Record<string, () => Promise<CliCommand>> = {
  ...GAME_COMMANDS,
  campaign: () => import('./commands/campaign.ts'),
  check: () => import('./commands/check.ts'),
  convert: () => import('./commands/convert.ts'),
  generate: () => import('./commands/generate.ts'),
  grade: () => import('./commands/grade.ts'),
  link: () => import('./commands/link.ts'),
  replay: () => import('./commands/replay.ts'),
  run: () => import('./commands/run.ts'),
  solve: () => import('./commands/solve.ts'),
  starter: () => import('./commands/starter.ts'),
};

async function dispatchCommand(args: string[]): Promise<void> {
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (flags.includes('--help') || flags.includes('-h')) return console.log(HELP_TEXT);
  if (flags.includes('--version')) return console.log(version);

  const [name, ...subcommandArgs] = args;
  const loadSubcommand = Object.entries(SUBCOMMANDS).find(([key]) => key === name)?.[1];
  if (loadSubcommand) return (await loadSubcommand()).runCommand(subcommandArgs);
  const misplacedSubcommand = flags.find((flag) => Object.hasOwn(SUBCOMMANDS, flag));
  if (misplacedSubcommand)
    throw new CommandError(
      `${misplacedSubcommand} must come first, as in: torchstep ${misplacedSubcommand} [options]`,
    );
  if (name && /^[a-z]{1,20}$/.test(name) && !lstatSync(name, { throwIfNoEntry: false })) {
    if (name === 'help') return console.log(HELP_TEXT);
    const { suggestWord } = await import('../core/text/suggest-word.ts');
    const suggestion = suggestWord(name, Object.keys(SUBCOMMANDS));
    throw new CommandError(`"${name}" is neither a file nor a subcommand. ${suggestion}`);
  }
  return (await import('./commands/play.ts')).runCommand(args);
}

/** Runs the command that `args` name. A CommandError is printed, and sets the exit status to 1. */
export async function runCommandLine(args: string[]): Promise<void> {
  try {
    await dispatchCommand(args);
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    printError(error.message);
    process.exitCode = 1;
  }
}
