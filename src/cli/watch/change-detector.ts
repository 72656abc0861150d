/**
 * How many times in a row a file may restart a run by changing during one. A formatter, or a user
 * whose program hangs, saves during a run; a program that writes the file does so every time.
 */
const MAX_RESTART_COUNTS = { primary: 5, other: 1 };

/** Decides from successive file signatures when the user has saved, and not the program. */
export class ChangeDetector {
  private readonly isPrimary: (path: string) => boolean;
  private signatures: ReadonlyMap<string, string>;
  private readonly restartCounts = new Map<string, number>();
  /** The files that have changed since the latest run started. */
  private readonly changedPaths = new Set<string>();
  private savedPath: string | undefined;

  /** `isPrimary` is true for the files that the user is most likely to be editing. */
  constructor(signatures: ReadonlyMap<string, string>, isPrimary: (path: string) => boolean) {
    this.signatures = signatures;
    this.isPrimary = isPrimary;
  }

  /**
   * Returns a saved file's path, once a poll finds no further save. `wasRunning` is whether the
   * program ran at any time since the last call.
   */
  detectSave(signatures: ReadonlyMap<string, string>, wasRunning: boolean): string | undefined {
    let isSettled = true;
    for (const [path, signature] of signatures) {
      if (signature === this.signatures.get(path)) continue;
      if (!wasRunning) this.restartCounts.delete(path);
      else if (this.isProgramOutput(path)) continue;
      // A file that changes continuously must not delay the restart.
      if (!this.changedPaths.has(path) || !wasRunning) isSettled = false;
      this.changedPaths.add(path);
      this.savedPath ??= path;
    }
    this.signatures = signatures;
    const { savedPath } = this;
    if (!isSettled || savedPath === undefined) return undefined;
    this.savedPath = undefined;
    this.changedPaths.clear();
    return savedPath;
  }

  private isProgramOutput(path: string): boolean {
    if (this.changedPaths.has(path)) return false;
    const isPrimary = this.isPrimary(path);
    const isCreated = !isPrimary && !this.signatures.has(path);
    const count = isCreated ? Infinity : (this.restartCounts.get(path) ?? 0) + 1;
    this.restartCounts.set(path, count);
    return count > MAX_RESTART_COUNTS[isPrimary ? 'primary' : 'other'];
  }
}
