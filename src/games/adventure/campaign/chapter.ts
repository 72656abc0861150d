/** What the menu knows of a chapter without its file. */
export interface Chapter {
  /** From 1. */
  readonly number: number;
  /** The file's name without its extension. Progress and links store it. */
  readonly id: string;
  readonly name: string;
  /** Of its first floor. */
  readonly environment: string | undefined;
  readonly secretCount: number;
  /** The turn count of its recorded win, if it has one. */
  readonly par: number | undefined;
  /** Identifies this version of its file. */
  readonly sourceHash: string;
}
