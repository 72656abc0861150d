/** Characters that a terminal would interpret instead of displaying. */
const CONTROL_CHARACTERS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Prints one line to standard output. `line` may contain untrusted text. */
export function printLine(line: string): void {
  console.log(escapeControlCharacters(line));
}

/** Like `printLine`, but to standard error. */
export function printDiagnostic(line: string): void {
  console.error(escapeControlCharacters(line));
}

/** Prints one line to standard error, after the program's name. */
export function printError(line: string): void {
  printDiagnostic(`torchstep: ${line}`);
}

/** Replaces each control character with its JSON escape sequence. */
export function escapeControlCharacters(text: string): string {
  return text.replace(
    CONTROL_CHARACTERS,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
