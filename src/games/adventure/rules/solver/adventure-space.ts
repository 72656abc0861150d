// An adventure as a state space. One Simulation is moved from state to state.

import type { SearchSpace } from '../../../../core/engine/search/best-first-search.ts';
import type { Key } from '../../../../core/engine/search/key-table.ts';
import type { AdventureModel, ModelEntity } from '../model.ts';
import { countHeldTreasure, getOutcome } from '../queries.ts';
import { FIELD_COUNT, Field, Simulation } from '../simulation.ts';
import { classifyEntities, hashEntity } from './state-hash.ts';
import { generateSuccessors } from './successors.ts';
import { playTurnMove, type TurnMove } from './turn-moves.ts';

/** For each entity that differs from the initial state, its index and then its fields. */
export type Snapshot = readonly number[];

/** A state counts once more for each multiple of this in the slots that it reads or stores. */
const SLOTS_PER_STATE = 128;

export class AdventureSpace implements SearchSpace<Snapshot> {
  readonly simulation: Simulation;
  /** True if a win counts only with all the treasure. */
  readonly needsTreasure: boolean;
  readonly key: Key = { low: 0, high: 0 };
  /** The states examined so far. */
  stateCount = 0;
  maxStates = Infinity;
  /** The entities that the latest move changed. */
  changedEntities: ModelEntity[] = [];
  private readonly initialValues: readonly number[];
  private readonly classes: Int32Array;
  /** Each entity's `low` and `high` in the committed state, which a successor is compared with. */
  private readonly hashes: Int32Array;
  private readonly committedKey: Key = { low: 0, high: 0 };
  private readonly entityKey: Key = { low: 0, high: 0 };
  /** The entities that differ from the initial state. Until `saveState`, a superset with repeats. */
  modifiedEntities: ModelEntity[] = [];
  private readonly visitStamps: Int32Array;
  private visitStamp = 0;

  constructor(model: AdventureModel, values: readonly number[], needsTreasure: boolean) {
    this.simulation = new Simulation(model, [...values]);
    this.needsTreasure = needsTreasure;
    this.initialValues = [...values];
    this.classes = classifyEntities(model, needsTreasure);
    this.hashes = new Int32Array(model.entities.length * 2);
    this.visitStamps = new Int32Array(model.entities.length);
    for (const entity of model.entities) this.changedEntities.push(entity);
    this.updateKey(true);
  }

  getResource(): number {
    return this.simulation.get(this.simulation.player, Field.Value);
  }

  isGoal(): boolean {
    const { simulation } = this;
    return (
      getOutcome(simulation) === 'won' &&
      (!this.needsTreasure || countHeldTreasure(simulation) === simulation.model.treasureCount)
    );
  }

  isBudgetSpent(): boolean {
    return this.stateCount >= this.maxStates;
  }

  /** The low half of the hash of `entity` in the current state. */
  getEntityHash(entity: ModelEntity): number {
    hashEntity(
      this.entityKey,
      entity,
      this.classes[entity.index] as number,
      this.simulation.values,
    );
    return this.entityKey.low;
  }

  saveState(): Snapshot {
    const { values } = this.simulation;
    const snapshot: number[] = [];
    const stamp = ++this.visitStamp;
    this.modifiedEntities = this.modifiedEntities.filter(({ index }) => {
      if (this.visitStamps[index] === stamp) return false;
      this.visitStamps[index] = stamp;
      const start = index * FIELD_COUNT;
      const end = start + FIELD_COUNT;
      let slot = start;
      while (slot < end && values[slot] === this.initialValues[slot]) slot++;
      if (slot === end) return false;
      snapshot.push(index);
      for (slot = start; slot < end; slot++) snapshot.push(values[slot] as number);
      return true;
    });
    this.stateCount += Math.floor(snapshot.length / SLOTS_PER_STATE);
    return snapshot;
  }

  /** An empty snapshot is the initial state. */
  restoreState(snapshot: Snapshot): void {
    const { simulation } = this;
    const stamp = ++this.visitStamp;
    const restoredEntities: ModelEntity[] = [];
    for (let offset = 0; offset < snapshot.length; offset += FIELD_COUNT + 1) {
      const index = snapshot[offset] as number;
      this.visitStamps[index] = stamp;
      this.writeFields(index, snapshot, offset + 1);
      restoredEntities.push(simulation.model.entities[index] as ModelEntity);
    }
    for (const { index } of this.modifiedEntities)
      if (this.visitStamps[index] !== stamp)
        this.writeFields(index, this.initialValues, index * FIELD_COUNT);
    this.modifiedEntities = restoredEntities;
    this.commitJournal();
  }

  /** Returns false if `move` took no turn. The outcome must be `playing`. */
  playMove(move: TurnMove): boolean {
    const hasTakenTurn = playTurnMove(this.simulation, move);
    this.countState();
    this.commitJournal();
    for (const entity of this.changedEntities) this.modifiedEntities.push(entity);
    return hasTakenTurn;
  }

  forEachSuccessor(visit: (move: TurnMove) => void): void {
    generateSuccessors(this.simulation, (move) => {
      this.countState();
      this.collectChangedEntities();
      if (getOutcome(this.simulation) === 'playing' || this.isGoal()) {
        this.updateKey(false);
        visit(move);
      }
      return this.changedEntities;
    });
    Object.assign(this.key, this.committedKey);
  }

  private countState(): void {
    const { journal, tickingEntities } = this.simulation;
    this.stateCount += 1 + Math.floor((journal.length + tickingEntities.length) / SLOTS_PER_STATE);
  }

  private writeFields(index: number, source: readonly number[], offset: number): void {
    for (let field = 0; field < FIELD_COUNT; field++)
      this.simulation.setSlot(index * FIELD_COUNT + field, source[offset + field] as number);
  }

  private commitJournal(): void {
    this.collectChangedEntities();
    this.updateKey(true);
    this.simulation.takePatch();
  }

  private collectChangedEntities(): void {
    const { journal, model } = this.simulation;
    const stamp = ++this.visitStamp;
    this.changedEntities = [];
    for (let offset = 0; offset < journal.length; offset += 2) {
      const index = ((journal[offset] as number) / FIELD_COUNT) | 0;
      if (this.visitStamps[index] !== stamp)
        this.changedEntities.push(model.entities[index] as ModelEntity);
      this.visitStamps[index] = stamp;
    }
  }

  private updateKey(isCommitting: boolean): void {
    const { key, committedKey, entityKey, hashes } = this;
    let { low, high } = committedKey;
    for (const entity of this.changedEntities) {
      const offset = entity.index * 2;
      hashEntity(entityKey, entity, this.classes[entity.index] as number, this.simulation.values);
      low = (low + entityKey.low - (hashes[offset] as number)) | 0;
      high = (high + entityKey.high - (hashes[offset + 1] as number)) | 0;
      if (!isCommitting) continue;
      hashes[offset] = entityKey.low;
      hashes[offset + 1] = entityKey.high;
    }
    key.low = low;
    key.high = high;
    if (!isCommitting) return;
    committedKey.low = low;
    committedKey.high = high;
  }
}
