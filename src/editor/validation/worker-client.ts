import { type Remote, wrap } from 'comlink';
import type { EDITOR_JOBS } from './editor-jobs.ts';
// Inlined, so that the worker still starts when the server is unreachable.
import EditorWorker from './worker.ts?worker&inline';

let remoteJobs: Remote<typeof EDITOR_JOBS> | undefined;

/** A call copies its arguments at once, so later edits to a draft's cells do not affect it. */
export function getEditorJobs(): Remote<typeof EDITOR_JOBS> {
  remoteJobs ??= wrap(new EditorWorker());
  return remoteJobs;
}
