import * as v from 'valibot';

/**
 * Returns undefined if `operation` throws. Web storage throws on any access when blocked, and on a
 * write when full.
 */
export function tryOrUndefined<T>(operation: () => T): T | undefined {
  try {
    return operation();
  } catch {
    return undefined;
  }
}

export function listStorageKeys(prefix: string): string[] {
  return (
    tryOrUndefined(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? []
  );
}

/** By name, because even reading `localStorage` throws when it is blocked. */
type StorageArea = 'localStorage' | 'sessionStorage';

/** Returns undefined if the entry is missing, unreadable or invalid. */
export function loadJson<Schema extends v.GenericSchema>(
  area: StorageArea,
  key: string,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  return tryOrUndefined(() => v.parse(schema, JSON.parse(globalThis[area].getItem(key) ?? '')));
}

/** Does nothing if storage is blocked or full. */
export function saveJson(area: StorageArea, key: string, value: object): void {
  tryOrUndefined(() => globalThis[area].setItem(key, JSON.stringify(value)));
}
