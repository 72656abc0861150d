/**
 * The number of random cases that a test runs: `quickCount` in `npm test`, and `sweepCount` in
 * `npm run bench -- sweep`, which sets TORCHSTEP_SWEEP.
 */
export const getRunCount = (quickCount: number, sweepCount: number) =>
  process.env.TORCHSTEP_SWEEP ? sweepCount : quickCount;
