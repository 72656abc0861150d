/** A 64-bit hash, as two signed 32-bit halves. */
export interface Key {
  low: number;
  high: number;
}

const ENTRY_LENGTH = 3;

/** An open-addressed hash table that holds the highest value recorded for each key. */
export class KeyTable {
  /** Each entry is `low`, `high` and the value. A value of 0 marks an empty entry. */
  private entries = new Int32Array(1024 * ENTRY_LENGTH);
  private size = 0;
  /** The capacity less 1. */
  private mask = 1023;

  /** Returns 0 if the key is absent. */
  get(low: number, high: number): number {
    return this.entries[this.findOffset(low, high) + 2] as number;
  }

  /** Returns true if `value`, a positive 32-bit integer, exceeds every earlier one for the key. */
  recordMaximum(low: number, high: number, value: number): boolean {
    const { entries } = this;
    const offset = this.findOffset(low, high);
    const previous = entries[offset + 2] as number;
    if (value <= previous) return false;
    entries[offset] = low;
    entries[offset + 1] = high;
    entries[offset + 2] = value;
    if (previous === 0 && ++this.size * 2 * ENTRY_LENGTH > entries.length) this.doubleCapacity();
    return true;
  }

  private findOffset(low: number, high: number): number {
    const { entries, mask } = this;
    for (let index = low & mask; ; index = (index + 1) & mask) {
      const offset = index * ENTRY_LENGTH;
      if (entries[offset + 2] === 0 || (entries[offset] === low && entries[offset + 1] === high))
        return offset;
    }
  }

  private doubleCapacity(): void {
    const previous = this.entries;
    this.entries = new Int32Array(previous.length * 2);
    this.size = 0;
    this.mask = this.mask * 2 + 1;
    for (let offset = 0; offset < previous.length; offset += ENTRY_LENGTH)
      this.recordMaximum(
        previous[offset] as number,
        previous[offset + 1] as number,
        previous[offset + 2] as number,
      );
  }
}

/** Combines `hash` and `value` with MurmurHash3's 32-bit finalizer. */
export function mixHash(hash: number, value: number): number {
  let mixed = (Math.imul(hash, 0x9e3779b1) + value) | 0;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}
