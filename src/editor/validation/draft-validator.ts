import { type ReadonlySignal, signal } from '@preact/signals';
import { sleep } from '../../platform/sleep.ts';
import { coalesceCalls } from '../coalesce-calls.ts';
import type { Draft } from '../document/draft.ts';
import type { ValidationReport } from './validate-draft.ts';
import { getEditorJobs } from './worker-client.ts';

/** The pause between validations, which leaves CPU time for painting. */
const VALIDATION_INTERVAL_MS = 200;

/** Revalidates a draft in the worker whenever it changes. */
export class DraftValidator {
  readonly report = signal<ValidationReport>();
  /** Whether `report` may describe an earlier state of the draft. */
  readonly isStale = signal(true);

  constructor(draft: ReadonlySignal<Draft>) {
    const requestValidation = coalesceCalls(async () => {
      const validatedDraft = draft.peek();
      this.report.value = await getEditorJobs()
        .validateDraft(validatedDraft)
        .catch(createFailureReport);
      this.isStale.value = draft.peek() !== validatedDraft;
      await sleep(VALIDATION_INTERVAL_MS);
    });
    draft.subscribe(() => {
      this.isStale.value = true;
      requestValidation();
    });
  }
}

function createFailureReport(error: Error): ValidationReport {
  const message = `The map could not be checked: ${error.message}`;
  return { problems: [{ message, isFatal: false }], problemMasks: [] };
}
