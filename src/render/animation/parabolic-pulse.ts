/** 0 at `fraction` 0, 1 at 0.5, and exactly 0 again at 1. */
export const getParabolicPulse = (fraction: number): number => 4 * fraction * (1 - fraction);
