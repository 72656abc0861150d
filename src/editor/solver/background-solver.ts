import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Draft } from '../document/draft.ts';
import type { DraftSolution, DraftVerdict } from './solve-draft.ts';

export type SolveFunction = (
  draft: Draft,
  seed: number,
  abortSignal: AbortSignal,
) => Promise<DraftVerdict>;

interface SolverInputs {
  readonly draft: ReadonlySignal<Draft>;
  readonly seed: ReadonlySignal<number>;
  /** While false, no search runs. */
  readonly isEnabled: ReadonlySignal<boolean>;
}

/** A search starts after the draft has been unchanged for this long. */
export const SOLVE_DEBOUNCE_MS = 300;

/** Solves the draft whenever editing pauses. An edit aborts the search. */
export class BackgroundSolver {
  /** Undefined until the current draft has been solved, so it never describes an earlier one. */
  readonly verdict: ReadonlySignal<DraftVerdict | undefined>;
  readonly solution = computed((): DraftSolution | undefined => {
    const verdict = this.verdict.value;
    return verdict?.status === 'solved' ? verdict.solution : undefined;
  });

  constructor(inputs: SolverInputs, solveDraft: SolveFunction) {
    const result = signal<{ draft: Draft; seed: number; verdict: DraftVerdict }>();
    this.verdict = computed(() => {
      const { draft, seed, verdict } = result.value ?? {};
      return draft === inputs.draft.value && seed === inputs.seed.value ? verdict : undefined;
    });
    effect(() => {
      const [draft, seed] = [inputs.draft.value, inputs.seed.value];
      if (!inputs.isEnabled.value || this.verdict.peek()) return undefined;
      const controller = new AbortController();
      const timer = setTimeout(async () => {
        // A worker that fails, as by running out of memory, has decided nothing.
        const verdict = await solveDraft(draft, seed, controller.signal).catch(
          (): DraftVerdict => ({ status: 'undecided' }),
        );
        if (!controller.signal.aborted) result.value = { draft, seed, verdict };
      }, SOLVE_DEBOUNCE_MS);
      return () => {
        clearTimeout(timer);
        controller.abort();
      };
    });
  }
}
