export interface TreasureCounts {
  readonly sinceStart: number;
  readonly sinceReset: number;
}

/** `runCount` may include treasure from before this launch, which neither count includes. */
export function createTreasureCounts(sinceStart: number, runCount: number): TreasureCounts {
  return { sinceStart, sinceReset: Math.min(runCount, sinceStart) };
}

export function formatTreasureCounts({ sinceStart, sinceReset }: TreasureCounts): string[] {
  return [
    `Treasures collected since start: ${sinceStart}`,
    `Treasures collected since last reset: ${sinceReset}`,
  ];
}
