// The delete relaxation of planning: a fact, once reached, stays true. The estimate is the cost of
// a relaxed plan (the FF heuristic), whose rules are chosen by earliest arrival (h-max).

export type Fact = number;

/** Holds in every state. */
export const TRUE_FACT: Fact = 0;
/** Bounds a rule's cost, so that the queue can be a ring of buckets. */
const MAX_RULE_COST = 1023;

const UNREACHED = 2 ** 30;
/** An edge leads from a precondition to a permanent rule, and holds its effect, cost and index. */
const EDGE_LENGTH = 3;

export class RelaxedGraph {
  /** How many preconditions the latest estimate examined. */
  workCount = 0;
  /** True if the latest plan used a volatile rule. */
  isPlanVolatile = false;
  // By fact.
  /** Until `freeze`, the permanent rules that need each fact. After it, the temporary ones. */
  private readonly dependentRules: number[][] = [[]];
  /** The offset in `edges` of each fact's first edge, and then the end of the last. */
  private readonly edgeOffsets = [0, 0];
  private readonly isAssumed = [false];
  private arrivalTimes = new Int32Array(0);
  private supportingRules = new Int32Array(0);
  // By rule. The temporary ones are last.
  private readonly effects: Fact[] = [];
  private readonly costs: number[] = [];
  private readonly preconditions: (readonly Fact[])[] = [];
  private initialUnmetCounts = new Uint16Array(0);
  private unmetCounts = new Uint16Array(0);
  permanentRuleCount = 0;
  private readonly volatileRules = new Set<number>();
  private edges = new Int32Array(0);
  // The queue: a linked list of rules for each arrival time.
  private readonly bucketHeads = new Int32Array(MAX_RULE_COST + 1);
  private nextInBucket = new Int32Array(0);
  private queuedCount = 0;

  /** An assumed fact holds unless `retractFact` says otherwise. */
  createFact(isAssumed = false): Fact {
    this.isAssumed.push(isAssumed);
    this.edgeOffsets.push(this.edges.length);
    return this.dependentRules.push([]) - 1;
  }

  /** A rule added after `beginState` lasts until its next call, and has one unassumed precondition. */
  addRule(effect: Fact, cost: number, preconditions: readonly Fact[], isVolatile = false): void {
    const rule = this.effects.push(effect) - 1;
    const facts = this.countUnassumed(preconditions)
      ? preconditions
      : [TRUE_FACT, ...preconditions];
    this.costs.push(cost);
    this.preconditions.push(facts);
    for (const fact of facts) this.dependentRules[fact]?.push(rule);
    if (isVolatile) this.volatileRules.add(rule);
  }

  /** Ends the permanent rules. */
  freeze(): void {
    this.permanentRuleCount = this.effects.length;
    this.initialUnmetCounts = new Uint16Array(
      this.preconditions.map((facts) => this.countUnassumed(facts)),
    );
    this.unmetCounts = this.initialUnmetCounts.slice();
    const edgeCount = this.dependentRules.reduce((sum, rules) => sum + rules.length, 0);
    const edges = new Int32Array(edgeCount * EDGE_LENGTH);
    let offset = 0;
    this.dependentRules.forEach((rules, fact) => {
      for (const rule of rules) {
        edges[offset++] = this.effects[rule] as Fact;
        edges[offset++] = this.costs[rule] as number;
        edges[offset++] = rule;
      }
      this.edgeOffsets[fact + 1] = offset;
      this.dependentRules[fact] = [];
    });
    this.edges = edges;
  }

  /** Removes the previous state's rules and retractions. */
  beginState(): void {
    while (this.effects.length > this.permanentRuleCount) {
      this.effects.pop();
      this.costs.pop();
      for (const fact of this.preconditions.pop() as Fact[]) this.dependentRules[fact]?.pop();
    }
    this.volatileRules.clear();
    this.unmetCounts.set(this.initialUnmetCounts);
  }

  /** Only an assumed fact that is retracted may be the effect of a rule. */
  retractFact(fact: Fact): void {
    const end = this.edgeOffsets[fact + 1] as number;
    for (let offset = this.edgeOffsets[fact] as number; offset < end; offset += EDGE_LENGTH)
      (this.unmetCounts[this.edges[offset + 2] as number] as number)++;
  }

  /** Returns Infinity if `goal` is unreachable. */
  estimateCost(goal: Fact): number {
    return this.propagateFacts(goal) ? this.sumPlanCosts(goal) : Infinity;
  }

  private countUnassumed(facts: readonly Fact[]): number {
    let count = 0;
    for (const fact of facts) if (!this.isAssumed[fact]) count++;
    return count;
  }

  private enqueueRule(rule: number, effect: Fact, arrivalTime: number): void {
    this.arrivalTimes[effect] = arrivalTime;
    this.nextInBucket[rule] = this.bucketHeads[arrivalTime & MAX_RULE_COST] as number;
    this.bucketHeads[arrivalTime & MAX_RULE_COST] = rule;
    this.queuedCount++;
  }

  private propagateFacts(goal: Fact): boolean {
    if (this.nextInBucket.length <= this.effects.length)
      this.nextInBucket = new Int32Array(2 * this.effects.length + 1);
    if (this.arrivalTimes.length < this.isAssumed.length) {
      this.arrivalTimes = new Int32Array(this.isAssumed.length);
      this.supportingRules = new Int32Array(this.isAssumed.length);
    }
    const { arrivalTimes, supportingRules, unmetCounts, bucketHeads, nextInBucket } = this;
    const { effects, costs, dependentRules, edges, edgeOffsets } = this;
    arrivalTimes.fill(UNREACHED);
    supportingRules.fill(-1);
    bucketHeads.fill(-1);
    this.queuedCount = this.workCount = 0;
    let fact = TRUE_FACT;
    let time = 0;
    while (fact !== goal) {
      const start = edgeOffsets[fact] as number;
      const end = edgeOffsets[fact + 1] as number;
      const temporaryRules = dependentRules[fact] as number[];
      this.workCount += (((end - start) / EDGE_LENGTH) | 0) + temporaryRules.length;
      for (let offset = start; offset < end; offset += EDGE_LENGTH) {
        const effect = edges[offset] as Fact;
        const arrivalTime = time + (edges[offset + 1] as number);
        // A rule that is too late now stays too late, so its count is not needed.
        if (arrivalTime >= (arrivalTimes[effect] as number)) continue;
        const rule = edges[offset + 2] as number;
        if (--(unmetCounts[rule] as number) <= 0) this.enqueueRule(rule, effect, arrivalTime);
      }
      for (let index = 0; index < temporaryRules.length; index++) {
        const rule = temporaryRules[index] as number;
        const effect = effects[rule] as Fact;
        const arrivalTime = time + (costs[rule] as number);
        if (arrivalTime < (arrivalTimes[effect] as number))
          this.enqueueRule(rule, effect, arrivalTime);
      }
      let rule: number;
      do {
        if (this.queuedCount-- === 0) return false;
        while (bucketHeads[time & MAX_RULE_COST] === -1) time++;
        rule = bucketHeads[time & MAX_RULE_COST] as number;
        bucketHeads[time & MAX_RULE_COST] = nextInBucket[rule] as number;
        fact = effects[rule] as Fact;
      } while (supportingRules[fact] !== -1);
      supportingRules[fact] = rule;
    }
    return true;
  }

  private sumPlanCosts(goal: Fact): number {
    const pendingFacts = [goal];
    let totalCost = 0;
    this.isPlanVolatile = false;
    while (pendingFacts.length > 0) {
      const fact = pendingFacts.pop() as Fact;
      const rule = this.supportingRules[fact] as number;
      if (rule === -1) continue;
      this.supportingRules[fact] = -1;
      totalCost += this.costs[rule] as number;
      if (rule >= this.permanentRuleCount && this.volatileRules.has(rule))
        this.isPlanVolatile = true;
      for (const precondition of this.preconditions[rule] as Fact[])
        pendingFacts.push(precondition);
    }
    return totalCost;
  }
}
