import { loadModule } from '../../../platform/retry.ts';
import type { Chapter } from './chapter.ts';
import chapterIndex from './chapter-index.ts?computed';

export const CHAPTERS = chapterIndex as readonly Chapter[];

const SOURCE_LOADERS = import.meta.glob<string>('../../../../dungeons/campaign/*.yaml', {
  query: '?raw',
  import: 'default',
});

export function loadChapterSource({ id }: Chapter, signal?: AbortSignal): Promise<string> {
  const loadSource = SOURCE_LOADERS[`../../../../dungeons/campaign/${id}.yaml`];
  return loadModule('the chapter', loadSource as () => Promise<string>, signal);
}

/** The `setup.title` of the chapter's runs. */
export const getChapterTitle = ({ number, name }: Chapter): string => `Chapter ${number}: ${name}`;

/** Matches only the number, so that a save still belongs to a chapter that has been renamed. */
export const findChapterByTitle = (title: string): Chapter | undefined =>
  CHAPTERS[Number(/^Chapter (\d+): /.exec(title)?.[1]) - 1];

/** The label of the menu's tab that holds the chapter screen. */
export const CHAPTERS_TAB = 'Chapters';
