let hasRequested = false;

/**
 * Requests persistent storage, at most once per page load. Firefox prompts the user, so call it
 * only when there is data worth keeping.
 */
export function requestPersistence(): void {
  if (hasRequested) return;
  hasRequested = true;
  // `navigator.storage` is undefined in an insecure context. A denied request changes nothing.
  navigator.storage?.persist().catch(() => undefined);
}
