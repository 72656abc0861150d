import type { ModelEntity } from '../../games/adventure/rules/model.ts';
import type { Caption, TableEvent } from './messages.ts';

/** Something that the party has done and that the game master must know or decide. */
export interface Alert {
  readonly type: 'trap' | 'hidden' | 'locked' | 'secret-door' | 'obstacle' | 'exit' | 'collected';
  readonly entity: ModelEntity;
}

/** What one command produces. `alerts` are for the game master, and the rest is for the players. */
export interface Outcome {
  readonly events: TableEvent[];
  readonly captions: Caption[];
  readonly alerts: Alert[];
}

export const createOutcome = (): Outcome => ({ events: [], captions: [], alerts: [] });
