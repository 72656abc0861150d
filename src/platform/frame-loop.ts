/** How many animation frames a browser may run ahead of the display. */
const MAX_PENDING_FRAME_COUNT = 5;

/**
 * Requests the next frame before calling `onFrame`, so that an exception does not stop the loop.
 */
export function startFrameLoop(onFrame: () => void): void {
  requestAnimationFrame(() => {
    startFrameLoop(onFrame);
    onFrame();
  });
}

/** Resolves once everything drawn so far has been presented. */
export async function waitForPresentedFrame(): Promise<void> {
  for (let frame = 0; frame <= MAX_PENDING_FRAME_COUNT; frame++)
    await new Promise(requestAnimationFrame);
}
