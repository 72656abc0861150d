import { createDraft } from '../../editor/document/draft.ts';
import { readDraftJsonFields } from '../../editor/document/draft-json.ts';
import type { Editor, ImportedDraft, TaskContext } from '../../editor/editor.ts';
import { getEditorJobs } from '../../editor/validation/worker-client.ts';
import { convertToAdventure } from '../../formats/import/convert-to-adventure.ts';
import { listReportSections } from '../../formats/import/import-report.ts';
import type { AdventureSetup } from '../../games/adventure/codec/adventure-run.ts';
import type { MapFile } from '../../games/game-host.ts';
import type { GameController } from '../../ui/hud-model.ts';
import { promptInSession } from '../legend/prompt-for-legend.ts';
import type { GameLoader } from '../loader/game-loader.ts';
import { LegendError } from '../loader/load-errors.ts';
import { getMazeSource, loadInput, markExternal, parseFile, readFile } from '../loader/load-run.ts';
import type { Session } from '../session.ts';

export async function importAdventure(text: string, fileName: string): Promise<ImportedDraft> {
  const { draft, notes } = await getEditorJobs().readAdventureDraft(text, fileName);
  return { title: draft.title, draft, notes };
}

/** Resolves to undefined for a game that has no editable map. */
export async function createDocumentSource(
  controller: GameController,
): Promise<ImportedDraft | undefined> {
  const { title, world, environment, run } = controller;
  const { setup } = run.value;
  if (setup.game === 'adventure') return importAdventure((setup as AdventureSetup).source, title);
  return world && { title, draft: createDraft(world, environment?.value), notes: [] };
}

interface ImportTarget {
  readonly session: Session;
  readonly loader: GameLoader;
  readonly editor: Editor;
}

export async function importFile(
  { session, loader, editor }: ImportTarget,
  file: File,
  context: TaskContext,
  legend: string | undefined,
): Promise<ImportedDraft | undefined> {
  const editLegend = async (mapFile: MapFile): Promise<void> => {
    const answer = await promptInSession(session, { file: mapFile, submitLabel: 'Edit' });
    if (answer) editor.openFile(file, answer.legend);
  };
  const mapFile = { ...(await readFile(file)), legend };
  const input = await parseFile(mapFile, context).catch((error) => {
    if (!(error instanceof LegendError)) throw error;
    throw Object.assign(error, { onEditLegend: () => editLegend(error.file) });
  });
  const source = getMazeSource(mapFile, input);
  if (source?.isAmbiguous) {
    // Asks first, because each import creates a draft.
    context.signal.throwIfAborted();
    editor.notice.value = editor.dialog.value = undefined;
    await editLegend(mapFile);
    return undefined;
  }
  if (input.kind === 'adventure') return importAdventure(input.text, file.name);
  if (input.kind === 'map' && (input.format === 'donjon' || input.format === 'onepage')) {
    const { definition, report } = convertToAdventure(input, { title: file.name });
    // The grid shows what was kept, and that list would cover it.
    const [, ...changes] = listReportSections(report);
    const notes = changes.map(({ heading, entries }) => `${heading}: ${entries.join('; ')}.`);
    return { title: definition.title, draft: { ...definition, unparsedText: null }, notes };
  }
  if (input.kind === 'map') {
    const { title = file.name, environment } = readDraftJsonFields(mapFile.bytes);
    const onEditLegend = source && (() => editLegend(mapFile));
    return {
      title,
      draft: createDraft(input.world, environment),
      notes: input.notes,
      onEditLegend,
    };
  }
  const loaded = await loadInput(input, { title: file.name, seed: 0 }, context);
  const controller = await loader.createController(markExternal(loaded));
  const imported = controller.isPlayback ? undefined : await createDocumentSource(controller);
  if (imported) return imported;
  // A playback, or a game with no editable map, is started instead.
  context.signal.throwIfAborted();
  session.isEditorOpen.value = false;
  loader.startGame(() => controller);
  return undefined;
}
