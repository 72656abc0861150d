/** The previous value of each key that was written. Undefined if the key was absent. */
export type MapPatch<Value> = ReadonlyMap<number, Value | undefined>;

/** A map that records its writes, for undo, for saving and for the players' updates. */
export class JournaledMap<Value> {
  private readonly values: Map<number, Value>;
  private patch = new Map<number, Value | undefined>();

  constructor(entries: Iterable<readonly [number, Value]> = []) {
    this.values = new Map(entries);
  }

  get entries(): ReadonlyMap<number, Value> {
    return this.values;
  }

  get(key: number): Value | undefined {
    return this.values.get(key);
  }

  /** A `value` of undefined deletes `key`. */
  set(key: number, value: Value | undefined): void {
    if (!this.patch.has(key)) this.patch.set(key, this.values.get(key));
    if (value === undefined) this.values.delete(key);
    else this.values.set(key, value);
  }

  /** Returns the writes since the previous call. */
  takePatch(): MapPatch<Value> {
    const { patch } = this;
    this.patch = new Map();
    return patch;
  }
}
