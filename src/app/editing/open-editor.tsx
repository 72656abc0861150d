import { computed, effect } from '@preact/signals';
import type { VNode } from 'preact';
import { createBlankDraft } from '../../editor/document/draft.ts';
import { draftRepository } from '../../editor/document/stored-draft.ts';
import { Editor, type PlaytestRequest, type TaskContext } from '../../editor/editor.ts';
import type { DocumentSource } from '../../editor/editor-context.ts';
import { RouteOverlay } from '../../editor/solver/route-overlay.tsx';
import { mountEditor } from '../../editor/ui/mount-editor.tsx';
import { loadModule } from '../../platform/retry.ts';
import { Icon } from '../../ui/components/icon.tsx';
import { CommandKeycap } from '../../ui/components/keycap.tsx';
import type { GameController, HudModel } from '../../ui/hud-model.ts';
import type { GameLoader } from '../loader/game-loader.ts';
import { type LoadedRun, loadInput, loadWorld, markExternal } from '../loader/load-run.ts';
import { copyGameLink } from '../saves/copy-link.ts';
import type { Session } from '../session.ts';
import { createDocumentSource, importAdventure, importFile } from './import-draft.ts';
import { openDraft } from './open-draft.ts';
import { PreviewPanel } from './preview-panel.tsx';
import { createSolutionPlayback } from './solution-playback.tsx';

let editor: Editor | undefined;
let playtest: GameController | undefined;

/** The game that the editor was opened from, or has started. A play-test does not replace it. */
const getHomeGame = (): GameController | undefined => openDraft.peek()?.homeGame;

function setHomeGame(homeGame: GameController): void {
  if (editor) openDraft.value = { id: editor.context.peek().autosave.draftRef.id, homeGame };
}

/**
 * Opens the editor on the active game's map, or with its previous draft if that game is the home
 * game.
 */
export async function openEditor(session: Session, loader: GameLoader): Promise<void> {
  const controller = session.activeGame.value;
  const isReturning = editor && (controller === getHomeGame() || controller === playtest);
  const restored = editor ? undefined : await loadDraftOfReloadedTab(session);
  const source = restored ?? (isReturning ? undefined : await createDocumentSource(controller));
  // The user may have closed the loading dialog.
  if (session.dialog.value !== 'editor') return;
  if (!editor) editor = createEditor(source ?? createBlankSource(), session, loader);
  else if (source) editor.openDocument(source);
  showEditor(session);
}

/** Opens the editor on a new draft of the adventure in `text`. */
export async function editAdventure(
  session: Session,
  loader: GameLoader,
  text: string,
): Promise<void> {
  const imported = await importAdventure(text, 'The adventure');
  editor ??= createEditor(createBlankSource(), session, loader);
  editor.openImportedDraft(imported);
  showEditor(session);
}

const createBlankSource = (): DocumentSource => ({ title: '', draft: createBlankDraft() });

function showEditor(session: Session): void {
  const controller = session.activeGame.value;
  if (controller !== playtest) setHomeGame(controller);
  session.dialog.value = session.notice.value = undefined;
  session.isEditorOpen.value = true;
}

async function loadDraftOfReloadedTab(session: Session): Promise<DocumentSource | undefined> {
  const draft = openDraft.peek();
  const stored =
    draft?.homeGame === session.activeGame.value
      ? await draftRepository.loadDraft(draft.id)
      : undefined;
  return draft && stored && { ...stored, draftRef: { id: draft.id, revision: stored.revision } };
}

/** Reusing the game's seed keeps the keys and gems of an unchanged draft on the same squares. */
const getSeed = (session: Session): number => session.activeGame.value.run.peek().setup.seed;

function createEditor(source: DocumentSource, session: Session, loader: GameLoader): Editor {
  const newEditor: Editor = new Editor(source, {
    isShown: session.isEditorOpen,
    seed: computed(() => getSeed(session)),
    importFile: (file, context, legend) =>
      importFile({ session, loader, editor: newEditor }, file, context, legend),
    startPlaytest: (request, context) => playDraft(session, loader, request, context),
    copyLink: async (request, context) =>
      copyGameLink((await loadDraftRun(session, request, context)).run),
    printMap: async (map, title) => {
      const importDialog = () => import('../print/open-print-dialog.tsx');
      await (await loadModule('the print dialog', importDialog)).openPrintDialog(map, title);
    },
    startTable: async (text) => {
      const importTable = () => import('../table/open-table.ts');
      await (await loadModule('the table', importTable)).openTable(text);
    },
    closeEditor: () => closeEditor(session),
  });
  mountEditor(newEditor, document.body, {
    Overlay: RouteOverlay,
    Panel: (props) => <PreviewPanel {...props} session={session} />,
  });
  effect(() => {
    // Subscribes to the two events that change the draft's id: opening another draft, and saving.
    newEditor.context.value.autosave.state.value;
    const homeGame = getHomeGame();
    if (homeGame) setHomeGame(homeGame);
  });
  return newEditor;
}

function loadDraftRun(
  session: Session,
  request: PlaytestRequest,
  context: TaskContext,
): Promise<LoadedRun> {
  const options = { title: request.title, seed: getSeed(session) };
  if ('adventureText' in request)
    return loadInput({ kind: 'adventure', text: request.adventureText }, options, context);
  const { world, environment, startPose: pose } = request;
  return loadWorld(world, { ...options, environment, pose }, context);
}

async function playDraft(
  session: Session,
  loader: GameLoader,
  request: PlaytestRequest,
  context: TaskContext,
): Promise<void> {
  loader.cancelLoad();
  // The editor lists the draft's problems itself.
  const loaded = { ...(await loadDraftRun(session, request, context)), notes: [] };
  const controller = await loader.createController(markExternal(loaded));
  context.signal.throwIfAborted();

  const Status: GameController['Status'] = ({ model }) => (
    <>
      <controller.Status model={model} />
      <ReturnToEditorButton model={model} />
    </>
  );
  const draftGame = { ...controller, Status, isPlaytest: request.isTrial };
  // Another game may have started while the editor was open, for example by a live reload.
  if (session.activeGame.value !== playtest) setHomeGame(session.activeGame.value);
  const startGame = (game: GameController): void => {
    if (request.isTrial) playtest = game;
    else setHomeGame(game);
    session.startGame(game);
  };
  session.isOverhead.value = session.isEditorOpen.value = false;
  startGame(
    request.solution
      ? createSolutionPlayback(draftGame, request.solution, () => startGame(draftGame))
      : draftGame,
  );
}

function closeEditor(session: Session): void {
  const homeGame = getHomeGame();
  session.isEditorOpen.value = false;
  if (homeGame && session.activeGame.value === playtest) session.startGame(homeGame);
}

function ReturnToEditorButton({ model }: { readonly model: HudModel }): VNode {
  return (
    <button
      type="button"
      id="return-to-editor"
      class="panel"
      onClick={() => model.runCommand('edit')}
    >
      <Icon icon="edit" /> Editor <CommandKeycap table={model.getKeyTable()} command="edit" />
    </button>
  );
}
