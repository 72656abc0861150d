import { batch, computed, type Signal, signal } from '@preact/signals';
import { assertEntityLimit } from '../edits/adventure-edit.ts';
import { type Draft, getGrid } from './draft.ts';
import { applyTypedText } from './draft-text.ts';
import { EditError } from './edit-error.ts';
import { UndoHistory } from './undo-history.ts';

/** The longest that a job may block the main thread. */
const TIME_SLICE_MS = 12;
/** A pause this long between keystrokes starts a new undo step. */
const TYPING_PAUSE_MS = 1000;

export const MAX_TITLE_LENGTH = 200;

/** The open draft. Every edit goes through this class, which records it and updates the signals. */
export class EditorDocument {
  readonly history: UndoHistory;
  /** Updated on every edit, including uncommitted ones. */
  readonly draft: Signal<Draft>;
  /** Updated only when a step is committed, undone or redone. */
  readonly committedDraft: Signal<Draft>;
  /** The index of the floor that is shown and edited. */
  readonly depth: Signal<number>;
  readonly title = computed(() => this.committedDraft.value.title ?? '');
  /** The grid of the floor at `depth`. Its identity changes with its size, and not with its cells. */
  readonly grid = computed(() => getGrid(this.draft.value, this.depth.value));
  /** Why the last edit was refused, or what it did besides the obvious. */
  readonly feedback = signal<string>();
  /** The text exactly as typed, until the draft is edited in another way. */
  readonly typedText = signal<string>();
  readonly hasPendingJob = signal(false);
  readonly canUndo = computed(() => this.committedDraft.value && this.history.undoStack.length > 0);
  readonly canRedo = computed(() => this.committedDraft.value && this.history.redoStack.length > 0);
  private pendingJob: Iterator<unknown> | undefined;
  private lastTypedAtMs = -Infinity;
  private lastMergeKey: string | undefined;

  constructor(title: string, draft: Draft) {
    this.history = new UndoHistory({ ...draft, title });
    this.draft = signal(this.history.draft);
    this.committedDraft = signal(this.history.draft);
    this.depth = signal(this.history.depth);
  }

  showFloor(depth: number): void {
    this.commitEdit();
    this.history.setDepth(depth);
    this.depth.value = this.history.depth;
  }

  /** Adds an edit to the pending step. */
  previewEdit(applyEdit: (history: UndoHistory) => void): void {
    this.advanceJob(Infinity);
    batch(() => {
      this.tryEdit(() => applyEdit(this.history));
      this.depth.value = this.history.depth;
      this.draft.value = { ...this.history.draft };
    });
  }

  /**
   * Commits the pending step, after `applyEdit` if it is given. Consecutive edits with the same
   * `mergeKey`, such as the keystrokes in one field, make one undo step.
   */
  commitEdit(applyEdit?: (history: UndoHistory) => void, mergeKey?: string): void {
    this.advanceJob(Infinity);
    const { history } = this;
    if (applyEdit) this.tryEdit(() => applyEdit(history));
    const { draft } = history;
    if (history.hasPendingChanges && draft.kind === 'adventure')
      this.tryEdit(() => assertEntityLimit(draft));
    if (!history.hasPendingChanges) return;
    const previous = this.committedDraft.peek();
    if (
      draft.kind === 'adventure' &&
      previous.kind !== 'adventure' &&
      previous.keyCount + previous.gemCount > 0
    )
      this.feedback.value =
        'It is now an adventure, so its random keys and gems have fixed squares.';
    // The text is generated from the grid again. Undoing this step restores `unparsedText`.
    history.setProperties({ unparsedText: null });
    this.commitStep(mergeKey);
  }

  setTitle(title: string): void {
    this.commitEdit();
    this.history.setProperties({ title: title.slice(0, MAX_TITLE_LENGTH) });
    if (this.history.hasPendingChanges) this.commitStep('title');
  }

  private commitStep(mergeKey: string | undefined): void {
    this.history.commitStep(mergeKey !== undefined && mergeKey === this.lastMergeKey);
    this.publishDraft();
    this.lastMergeKey = mergeKey;
  }

  /** If `applyEdit` throws an EditError, rolls the pending step back and returns undefined. */
  private tryEdit<Result>(applyEdit: () => Result): Result | undefined {
    try {
      return applyEdit();
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      this.history.rollBackStep();
      batch(() => {
        this.feedback.value = error.message;
        this.depth.value = this.history.depth;
        this.draft.value = { ...this.history.draft };
      });
      return undefined;
    }
  }

  /** Adds `job` to the pending step and commits it, in time slices that can end wherever it yields. */
  runLongEdit(job: Iterator<unknown>): void {
    this.advanceJob(Infinity);
    this.pendingJob = job;
    this.advanceJob(TIME_SLICE_MS);
  }

  editText(text: string, timeMs: number): void {
    this.commitEdit();
    const { history } = this;
    history.replaceDraft(applyTypedText(history.draft, text));
    const hasChanged = history.hasPendingChanges;
    history.commitStep(
      this.typedText.peek() !== undefined && timeMs - this.lastTypedAtMs < TYPING_PAUSE_MS,
    );
    this.lastTypedAtMs = hasChanged ? timeMs : -Infinity;
    this.publishDraft(text);
  }

  /** Replaces `unparsedText` with text generated from the grid. */
  discardTypedText(): void {
    this.commitEdit((history) => history.setProperties({ unparsedText: null }));
  }

  stepHistory(direction: 'undo' | 'redo'): void {
    this.commitEdit();
    // Typing that changed nothing has no undo step, so undoing it must not pop the previous step.
    if (
      direction === 'undo' &&
      this.typedText.peek() !== undefined &&
      this.lastTypedAtMs === -Infinity
    ) {
      this.publishDraft();
      return;
    }
    if (this.history[direction === 'undo' ? 'undoStack' : 'redoStack'].length === 0) return;
    this.history[direction]();
    this.publishDraft();
  }

  private advanceJob(budgetMs: number): void {
    const { pendingJob } = this;
    if (!pendingJob) return;
    const deadlineMs = performance.now() + budgetMs;
    let isDone = false;
    while (!isDone && performance.now() < deadlineMs)
      isDone = this.tryEdit(() => pendingJob.next().done === true) ?? true;
    this.hasPendingJob.value = !isDone;
    if (isDone) {
      this.pendingJob = undefined;
      this.commitEdit();
    } else setTimeout(() => this.advanceJob(TIME_SLICE_MS));
  }

  private publishDraft(typedText?: string): void {
    this.lastMergeKey = undefined;
    batch(() => {
      this.depth.value = this.history.depth;
      this.typedText.value = typedText;
      this.draft.value = this.committedDraft.value = { ...this.history.draft };
    });
  }
}
