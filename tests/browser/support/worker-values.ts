/** Returns the value that `create` has returned for `key` in this worker, in any test file. */
export function getWorkerValue<Value>(key: string, create: () => Value): Value {
  // A module's variables would not do, because each test file gets new instances of the modules.
  globalThis.workerValues ??= new Map();
  return globalThis.workerValues.getOrInsertComputed(key, create);
}
