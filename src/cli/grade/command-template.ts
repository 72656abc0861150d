// `--command`: it is split into arguments before a path replaces `{}`, so no path is ever parsed.

import { basename, isAbsolute, sep } from 'node:path';
import parseArgsStringToArgv from 'string-argv';
import { createUsageError } from '../flags.ts';

const PLACEHOLDER = '{}';
const SHELL_OPERATORS = ['&&', '||', '|', ';', '&', '<', '>', '>>', '2>', '2>&1'];
const SHELL_NAME = /^(?:ba|da|z|k|fi)?sh(?:\.exe)?$/;
const SHELL_ADVICE = `To use a shell, pass the path as an argument: sh -c 'cd "$1" && ./run' sh {}`;

/** Returns the executable and its arguments. Throws a CommandError. */
export function parseCommandTemplate(text: string | undefined): string[] {
  if (!text?.includes(PLACEHOLDER))
    throw createUsageError(
      "grade needs --command with {} for each solver's path, as in --command 'python3 {}/main.py'",
    );
  const template = parseArgsStringToArgv(text);
  const operator = template.find((arg) => SHELL_OPERATORS.includes(arg));
  if (operator)
    throw createUsageError(
      `--command is not run by a shell, so it cannot have ${operator}. ${SHELL_ADVICE}`,
    );
  if (findShellScript(template)?.includes(PLACEHOLDER))
    throw createUsageError(
      `--command has {} inside a shell script, which would execute a solver's name as code. ${SHELL_ADVICE}`,
    );
  return template;
}

/** Returns the SCRIPT of `sh -c SCRIPT`. */
function findShellScript(template: readonly string[]): string | undefined {
  const shellIndex = template.findIndex((arg) => SHELL_NAME.test(basename(arg)));
  const flagIndex = template.findIndex(
    (arg, index) => index > shellIndex && /^-[a-z]*c[a-z]*$/.test(arg),
  );
  return shellIndex >= 0 && flagIndex >= 0 ? template[flagIndex + 1] : undefined;
}

export function fillCommandTemplate(template: readonly string[], path: string): string[] {
  return template.map((arg, index) => {
    // A relative path must not be read as an option, or be looked up in PATH.
    const needsPrefix =
      !isAbsolute(path) && (path.startsWith('-') || (index === 0 && arg.startsWith(PLACEHOLDER)));
    return arg.split(PLACEHOLDER).join(needsPrefix ? `.${sep}${path}` : path);
  });
}
