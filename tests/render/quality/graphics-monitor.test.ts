import { afterEach, expect, test, vi } from 'vitest';
import {
  GraphicsMonitor,
  RESTORE_TIMEOUT_MS,
} from '../../../src/render/quality/graphics-monitor.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function createFixture() {
  const document = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal('document', document).useFakeTimers();
  const domElement = new EventTarget();
  let isLost = false;
  const getContext = () => ({ isContextLost: () => isLost, useProgram() {} });
  const failures: string[] = [];
  const monitor = new GraphicsMonitor({ resetState() {}, domElement, getContext });
  monitor.setListener((failure) => failures.push(failure ?? 'none'));
  return {
    failures,
    setLost(value: boolean) {
      isLost = value;
      domElement.dispatchEvent(new Event(value ? 'webglcontextlost' : 'webglcontextrestored'));
    },
    setHidden(value: boolean) {
      document.hidden = value;
      document.dispatchEvent(new Event('visibilitychange'));
    },
  };
}

test('a context that is restored before the timeout is not reported', async () => {
  const { failures, setLost } = createFixture();
  setLost(true);
  await vi.advanceTimersByTimeAsync(RESTORE_TIMEOUT_MS - 1);
  setLost(false);
  await vi.runAllTimersAsync();
  expect(failures).toEqual(['none']);
});

test('the timeout runs only while the tab is visible', async () => {
  const { failures, setLost, setHidden } = createFixture();
  setLost(true);
  setHidden(true);
  await vi.runAllTimersAsync();
  expect(failures).toEqual(['none']);
  setHidden(false);
  await vi.advanceTimersByTimeAsync(RESTORE_TIMEOUT_MS);
  expect(failures).toEqual(['none', 'context-lost']);
  setLost(false);
  await vi.runAllTimersAsync();
  expect(failures).toEqual(['none', 'context-lost', 'none']);
});
