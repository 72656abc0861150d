import { expose } from 'comlink';
import type { AdventureDefinition } from '../../../core/world/adventure-definition.ts';
import { generateAdventure } from '../../../generators/adventure/generate-adventure.ts';
import type { AdventureState } from '../rules/adventure-state.ts';
import { createModel } from '../rules/create-model.ts';
import { findHint } from '../rules/solver/find-hint.ts';
import type { Hint } from '../rules/solver/hint.ts';

const WORKER_JOBS = {
  generateAdventure,
  findHint: (
    definition: AdventureDefinition,
    state: Pick<AdventureState, 'values' | 'history'>,
    options: Parameters<typeof findHint>[2],
  ): Hint => findHint(createModel(definition), state, options),
};

export type SolverWorkerJobs = typeof WORKER_JOBS;
expose(WORKER_JOBS);
