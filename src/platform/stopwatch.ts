/**
 * Returns a function that gives the milliseconds since its previous call, rounded to an integer.
 */
export function createStopwatch(): () => number {
  let lastTime = performance.now();
  return () => {
    const previousTime = lastTime;
    lastTime = performance.now();
    return Math.round(lastTime - previousTime);
  };
}
