import PQueue from 'p-queue';

const PRIORITIES = {
  /** What is missing from the screen: icons, fonts, textures and shaders. */
  visible: 3,
  /** What the next key press may open: the menu and the other dialogs. */
  interface: 2,
  /** Decoration and sound. */
  ambience: 1,
  /** What is not in view yet. */
  prefetch: 0,
};

export type LoadPriority = keyof typeof PRIORITIES;

/** A browser's limit on HTTP/1.1 connections to one host. */
export const MAX_CONCURRENT_LOADS = 6;
/** A load that takes longer continues, but releases its slot, so that it cannot block the queue. */
export const SLOT_TIMEOUT_MS = 2000;

const queue = new PQueue({ concurrency: MAX_CONCURRENT_LOADS, timeout: SLOT_TIMEOUT_MS });

/**
 * Calls `load` once a slot is free and no load of a higher `priority` is waiting, and settles as
 * `load` does. A download that the player has requested should bypass the queue.
 */
export function enqueueLoad<T>(priority: LoadPriority, load: () => T | Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const runLoad = (): Promise<void> => Promise.resolve().then(load).then(resolve, reject);
    queue.add(runLoad, { priority: PRIORITIES[priority] }).catch(() => {
      // The slot timed out. `runLoad` still settles the caller's promise.
    });
  });
}
