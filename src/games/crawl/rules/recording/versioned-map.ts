/** Returns how many of the ascending `versions` are at most `version`. */
export function countUpTo(versions: readonly number[], version: number): number {
  let [low, high] = [0, versions.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((versions[middle] as number) <= version) low = middle + 1;
    else high = middle;
  }
  return low;
}

interface KeyHistory<Value> {
  readonly versions: number[];
  readonly values: (Value | undefined)[];
  /** How many times the map had been cleared at each write. */
  readonly clearCounts: number[];
}

/** A map that can be read as of any version in logarithmic time. Writes must be in version order. */
export class VersionedMap<Value> {
  private readonly histories = new Map<number, KeyHistory<Value>>();
  private readonly clearVersions: number[] = [];

  set(key: number, value: Value | undefined, version: number): void {
    const history = this.histories.get(key) ?? { versions: [], values: [], clearCounts: [] };
    this.histories.set(key, history);
    history.versions.push(version);
    history.values.push(value);
    history.clearCounts.push(this.clearVersions.length);
  }

  clear(version: number): void {
    this.clearVersions.push(version);
  }

  get(key: number, version: number): Value | undefined {
    const history = this.histories.get(key);
    if (!history) return undefined;
    const index = countUpTo(history.versions, version) - 1;
    const isCurrent = history.clearCounts[index] === countUpTo(this.clearVersions, version);
    return isCurrent ? history.values[index] : undefined;
  }
}
