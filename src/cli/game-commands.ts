// A game adds the subcommand `torchstep NAME` with two files in src/games/NAME/terminal:
// command.ts exports `runCommand`, and usage.ts exports `USAGE`.

export interface CliCommand {
  /** `args` are the arguments after the subcommand's name. Throws a CommandError on failure. */
  runCommand(args: string[]): Promise<void>;
}

interface CommandUsage {
  /** The subcommand's arguments, as `--help` lists them. */
  readonly synopsis: string;
  readonly description: string;
}

function indexByGameName<T>(modulesByPath: Record<string, T>): Record<string, T> {
  return Object.fromEntries(
    Object.entries(modulesByPath).map(([path, module]) => [path.split('/').at(-3), module]),
  );
}

/** A function that imports each game's subcommand. */
export const GAME_COMMANDS = indexByGameName(
  import.meta.glob<CliCommand>('../games/*/terminal/command.ts'),
);

export const GAME_USAGES = indexByGameName(
  import.meta.glob<CommandUsage>('../games/*/terminal/usage.ts', { eager: true, import: 'USAGE' }),
);
