// Test files share a worker, which keeps its libraries loaded. This gives each file new instances of
// the project's own modules, so that no state or module mock carries over, and restores the globals.
import { afterAll, vi } from 'vitest';

vi.resetModules();

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});
