// The entry point of the adventure's lazily loaded chunk, so that resuming a save takes one request.
export {
  createLinkedChapterRun,
  importProgress,
  openCampaign,
  openChapter,
} from './campaign/open-chapter.ts';
export { findCurrentChapter, recordChapterWin } from './campaign/run-summary.ts';
export { adventureCodec } from './codec/adventure-codec.ts';
export { createAdventureController } from './controller.tsx';
export { applyAdventureEdit, createAdventureRun, getAdventureResult } from './create-run.ts';
export { generateAdventureRun } from './generate-run.ts';
