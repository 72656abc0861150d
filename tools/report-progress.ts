import { writeFileSync } from 'node:fs';

/** npm sets this while it builds a package from a git URL, and shows that output only on failure. */
const IS_OUTPUT_HIDDEN = '_PACOTE_NO_PREPARE_' in process.env;

const TERMINAL_PATH = process.platform === 'win32' ? String.raw`\\.\CONOUT$` : '/dev/tty';

// A progress message that cannot be written must not end the process.
process.stderr.on('error', () => {});

/** Writes `message` to standard error, and to the user's terminal if npm hides that. */
export function reportProgress(message: string): void {
  console.error(message);
  if (!IS_OUTPUT_HIDDEN) return;
  try {
    // The carriage return overwrites npm's spinner. `r+` never creates a file.
    writeFileSync(TERMINAL_PATH, `\rtorchstep: ${message}\r\n`, { flag: 'r+' });
  } catch {
    // The process has no terminal.
  }
}
