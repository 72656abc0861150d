const SCOPES = ['total', 'best-run', 'current-run'] as const;
const MEASURES = ['distance', 'turns', 'effective-distance'] as const;
type Scope = (typeof SCOPES)[number];
type Measures = Record<(typeof MEASURES)[number], number>;

export type StatName = `${Scope}-${keyof Measures}` | 'score';

const STAT_KEYS = new Map<StatName, readonly [Scope, keyof Measures]>(
  SCOPES.flatMap((scope) =>
    MEASURES.map((measure) => [`${scope}-${measure}`, [scope, measure]] as const),
  ),
);
export const STAT_NAMES: readonly StatName[] = [...STAT_KEYS.keys(), 'score'];

const UNSOLVED_SCORE = 2000;
const RESET_PENALTY = 15;
/** The weight in the score of everything that the mouse did, relative to its best run. */
const TOTAL_WEIGHT = 0.1;

const createMeasures = (): Measures => ({ distance: 0, turns: 0, 'effective-distance': 0 });
const getCost = (measures: Measures): number => measures.turns + measures['effective-distance'];

/** The values of `getStat`. Here a run is one trip from the start to the goal. */
export class MouseStats {
  private readonly hasSingleRun: boolean;
  private readonly total = createMeasures();
  private currentRun = createMeasures();
  private bestRun: Measures | undefined;
  private isRunActive = false;
  private pendingPenalty = 0;

  /** `hasSingleRun` is for a maze of treasure, where returning to the start loses no progress. */
  constructor(hasSingleRun: boolean) {
    this.hasSingleRun = hasSingleRun;
  }

  startRun(): void {
    if (!this.hasSingleRun) this.currentRun = createMeasures();
    this.isRunActive = true;
    this.addToMeasure('effective-distance', this.pendingPenalty);
    this.pendingPenalty = 0;
  }

  finishRun(): void {
    if (this.isRunActive && (!this.bestRun || getCost(this.currentRun) < getCost(this.bestRun)))
      this.bestRun = { ...this.currentRun };
    this.isRunActive = false;
  }

  abandonRun(): void {
    if (!this.hasSingleRun) this.isRunActive = false;
  }

  /** Each cell of one move after its second counts as half. */
  addMove(cellCount: number): void {
    this.addToMeasure('distance', cellCount);
    this.addToMeasure('effective-distance', Math.min(cellCount, cellCount / 2 + 1));
  }

  addTurn(): void {
    this.addToMeasure('turns', 1);
  }

  addReset(): void {
    this.pendingPenalty = RESET_PENALTY;
    this.abandonRun();
  }

  /** Returns -1 for a best run that does not exist yet. */
  getValue(name: StatName): number {
    const { total, bestRun, currentRun } = this;
    const key = STAT_KEYS.get(name);
    if (key)
      return { total, 'best-run': bestRun, 'current-run': currentRun }[key[0]]?.[key[1]] ?? -1;
    if (!bestRun) return UNSOLVED_SCORE;
    // Every cost is a multiple of 0.5, so this removes only the floating-point error.
    return Number((getCost(bestRun) + TOTAL_WEIGHT * getCost(total)).toFixed(2));
  }

  private addToMeasure(measure: keyof Measures, amount: number): void {
    this.total[measure] += amount;
    if (this.isRunActive) this.currentRun[measure] += amount;
  }
}
