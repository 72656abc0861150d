import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { EditorCommand } from '../../assets/theme/editor.ts';
import type { Action } from '../core/engine/rules.ts';
import type { Pose } from '../core/grid/direction.ts';
import { getCell } from '../core/grid/grid.ts';
import { createStartPose } from '../core/grid/start-pose.ts';
import type { AdventureDefinition } from '../core/world/adventure-definition.ts';
import { getStartLevel, type WorldDefinition } from '../core/world/world-definition.ts';
import type { WorldPosition } from '../core/world/world-position.ts';
import { createRandomId } from '../storage/random-id.ts';
import type { Notice } from '../ui/hud-model.ts';
import type { ShareResult } from '../ui/screens/saves/saves-view-model.ts';
import { createBlankDraft, type Draft, isSolid, toWorldDefinition } from './document/draft.ts';
import { resolveDraft } from './document/resolve-draft.ts';
import { createEditorContext, type DocumentSource, type EditorContext } from './editor-context.ts';
import { PreviewCamera } from './preview/preview-camera.ts';
import { BackgroundSolver } from './solver/background-solver.ts';
import { solveInWorker } from './solver/worker-client.ts';
import { getEditorJobs } from './validation/worker-client.ts';

/** A request to play a draft: from its start, or as a trial walk. */
export type PlaytestRequest = {
  readonly title: string;
  readonly isTrial: boolean;
  /** Moves to play back. */
  readonly solution?: readonly Action[];
} & (
  | { readonly adventureText: string }
  | {
      readonly world: WorldDefinition;
      readonly environment: string | undefined;
      readonly startPose: Pose | undefined;
    }
);

export interface ImportedDraft extends Pick<Notice, 'onEditLegend'> {
  readonly title: string;
  readonly draft: Draft;
  readonly notes: readonly string[];
}

export interface TaskContext {
  readonly signal: AbortSignal;
  onProgress(step: string): void;
}

/** The application services that the editor depends on. */
export interface EditorHost {
  readonly isShown: ReadonlySignal<boolean>;
  /** Places the keys and gems of a key dungeon, both for play and for the solver. */
  readonly seed: ReadonlySignal<number>;
  /**
   * Resolves to the map of a map file, save or link, or to undefined if it opened a game that has
   * no map or the user cancelled. An error may have an `onEditLegend`, for its notice.
   */
  importFile(
    file: File,
    taskContext: TaskContext,
    legend?: string,
  ): Promise<ImportedDraft | undefined>;
  /** Rejects with the reason if the draft is not playable. */
  startPlaytest(request: PlaytestRequest, taskContext: TaskContext): Promise<void>;
  /** Rejects with the reason if the draft is not playable. */
  copyLink(request: PlaytestRequest, taskContext: TaskContext): Promise<ShareResult>;
  printMap(map: AdventureDefinition | WorldDefinition, title: string): Promise<void>;
  startTable(adventureText: string): Promise<void>;
  closeEditor(): void;
}

export type EditorDialogName = Extract<
  EditorCommand,
  'export' | 'drafts' | 'help' | 'palette' | 'link'
>;

export type DetailsTab = 'Selection' | 'Floor' | 'Story' | 'Text';

/** The editor's state. It persists while the editor is hidden. */
export class Editor {
  readonly context: Signal<EditorContext>;
  readonly dialog = signal<EditorDialogName>();
  readonly notice = signal<Notice>();
  /** On a small screen, whether the side panel is shown. */
  readonly isSidePanelOpen = signal(false);
  readonly detailsTab = signal<DetailsTab>('Selection');
  /** The outcome of the last `copyLink`. */
  readonly shareResult = signal<ShareResult>();
  readonly host: EditorHost;
  readonly solver: BackgroundSolver;
  readonly previewCamera = new PreviewCamera();
  private taskController = new AbortController();

  constructor(source: DocumentSource, host: EditorHost) {
    this.host = host;
    this.context = signal(createEditorContext(source, this.showConflictNotice));
    const draft = computed(() => this.context.value.doc.draft.value);
    this.solver = new BackgroundSolver(
      { draft, seed: host.seed, isEnabled: host.isShown },
      solveInWorker,
    );
    host.isShown.subscribe(() => this.cancelTask());
    effect(() => {
      if (this.context.value.tools.selection.entityId.value) this.detailsTab.value = 'Selection';
    });
  }

  openBlankDraft(): void {
    this.openDocument({ title: '', draft: createBlankDraft() });
  }

  openDocument(source: DocumentSource): void {
    this.cancelTask();
    this.context.value.doc.commitEdit();
    this.context.value = createEditorContext(source, this.showConflictNotice);
    this.dialog.value = this.notice.value = undefined;
  }

  openFile(file: File, legend?: string): void {
    this.runTask(file.name, 'That cannot be edited', async (taskContext) => {
      const imported = await this.host.importFile(file, taskContext, legend);
      if (imported && !taskContext.signal.aborted) this.openImportedDraft(imported);
    });
  }

  openImportedDraft({ title, draft, notes, onEditLegend }: ImportedDraft): void {
    // `isUnsaved` triggers an immediate save, so that the import survives a reload.
    const draftRef = { id: createRandomId(), revision: 0, isUnsaved: true };
    this.openDocument({ title, draft, draftRef });
    if (notes.length > 0)
      this.notice.value = { kind: 'info', text: title, details: notes, onEditLegend };
  }

  /** A trial walk starts on the cursor's square, unless the player cannot stand there. */
  startPlaytest(isTrial: boolean): void {
    const { doc, tools } = this.context.value;
    const trialStart = isTrial ? { ...tools.cursor.value, depth: doc.depth.value } : undefined;
    this.runDraftTask('That cannot be played', async (draft, taskContext) =>
      this.host.startPlaytest(await createPlaytestRequest(draft, trialStart), taskContext),
    );
  }

  /** Does nothing unless the solver has a solution of the draft as it is now. */
  watchSolution(): void {
    this.runDraftTask('That cannot be played', async (draft, taskContext) => {
      const solution = this.solver.solution.value?.moves;
      if (!solution) return;
      const request = await createPlaytestRequest(draft);
      await this.host.startPlaytest({ ...request, isTrial: true, solution }, taskContext);
    });
  }

  copyLink(): void {
    this.runDraftTask('That cannot be shared yet', async (draft, taskContext) => {
      const result = await this.host.copyLink(await createPlaytestRequest(draft), taskContext);
      taskContext.signal.throwIfAborted();
      this.notice.value = undefined;
      this.shareResult.value = result;
      this.dialog.value = 'link';
    });
  }

  printMap(): void {
    this.runDraftTask('That cannot be printed', (draft) =>
      this.host.printMap(
        draft.kind === 'adventure' ? resolveDraft(draft).definition : toWorldDefinition(draft),
        getDisplayTitle(draft.title),
      ),
    );
  }

  startTable(): void {
    this.runDraftTask('That cannot be run at the table', async (draft) => {
      const { autosave } = this.context.value;
      const text = await getEditorJobs().writeTableText(draft);
      // The table replaces this page.
      if (autosave.state.value === 'saving') await autosave.saveDocument();
      await this.host.startTable(text);
    });
  }

  /** Ends the edit in progress, and runs `task` on the draft. */
  private runDraftTask(
    errorHeading: string,
    task: (draft: Draft, taskContext: TaskContext) => Promise<void>,
  ): void {
    const { doc, tools } = this.context.value;
    tools.cancelStroke();
    doc.commitEdit();
    this.dialog.value = this.notice.value = undefined;
    this.runTask(getDisplayTitle(doc.title.value), errorHeading, async (taskContext) =>
      task(doc.draft.value, taskContext),
    );
  }

  /** Shows the progress of `task` under `title`, and its error under `errorHeading`. */
  private runTask(
    title: string,
    errorHeading: string,
    task: (taskContext: TaskContext) => Promise<void>,
  ): void {
    this.cancelTask();
    this.taskController = new AbortController();
    const { signal } = this.taskController;
    const onProgress = (step: string): void => {
      this.dialog.value = undefined;
      this.notice.value = { kind: 'progress', text: title, details: [step] };
    };
    task({ signal, onProgress }).catch(
      (error) => signal.aborted || this.createErrorHandler(errorHeading)(error),
    );
  }

  private cancelTask(): void {
    this.taskController.abort();
    if (this.notice.peek()?.kind === 'progress') this.notice.value = undefined;
  }

  /** Returns a handler that shows an error under the heading `text`. */
  createErrorHandler(text: string): (error: Error & Pick<Notice, 'onEditLegend'>) => void {
    return ({ message, onEditLegend }) => {
      this.dialog.value = undefined;
      this.notice.value = { kind: 'error', text, details: [message], onEditLegend };
    };
  }

  private readonly showConflictNotice = (): void => {
    const details = ['Both are kept. Your changes here carry on in a copy.'];
    this.notice.value = { kind: 'error', text: 'This draft was changed elsewhere', details };
  };
}

export const getDisplayTitle = (title = ''): string => title.trim() || 'Untitled';

async function createPlaytestRequest(
  draft: Draft,
  trialStart?: WorldPosition,
): Promise<PlaytestRequest> {
  const request = { title: getDisplayTitle(draft.title), isTrial: trialStart !== undefined };
  if (draft.kind === 'adventure')
    return {
      ...request,
      adventureText: await getEditorJobs().writePlayableText(draft, trialStart),
    };
  const world = toWorldDefinition(draft);
  const { grid, start } = getStartLevel(world);
  const startPose =
    trialStart &&
    (isSolid(getCell(grid, trialStart.x, trialStart.y))
      ? start
      : createStartPose(grid, trialStart));
  return { ...request, world, environment: draft.environment, startPose };
}
