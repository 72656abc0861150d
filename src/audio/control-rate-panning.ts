/**
 * Makes every panner of `context` compute its angle and distance once for each block of 128
 * samples. While the listener moves, the default computes them for every sample. howler creates
 * the panners and has no option for this.
 */
export function enableControlRatePanning(context: AudioContext): void {
  const createPanner = context.createPanner.bind(context);
  context.createPanner = () => setControlRate(createPanner());
  setControlRate(context.listener);
}

function setControlRate<Target extends object>(target: Target): Target {
  for (const name in target) {
    const parameter = target[name];
    if (parameter instanceof AudioParam) parameter.automationRate = 'k-rate';
  }
  return target;
}
