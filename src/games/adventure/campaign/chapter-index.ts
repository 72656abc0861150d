// Evaluated at build time, so that the page downloads neither the files nor the solutions to list
// the chapters.

import solutions from '../../../../dungeons/campaign/solutions.json';
import { parseAdventure } from '../../../formats/adventure/parse-adventure.ts';
import { createModel } from '../rules/create-model.ts';
import type { Chapter } from './chapter.ts';
import { hashSource } from './hash-source.ts';

const SOURCES_BY_PATH = import.meta.glob<string>('../../../../dungeons/campaign/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const SOLUTIONS: Partial<Record<string, { par: number }>> = solutions;

function describeChapter(path: string, index: number): Chapter {
  const source = SOURCES_BY_PATH[path] as string;
  const id = path.replace(/^.*\/|\.yaml$/g, '');
  const result = parseAdventure(source);
  if (!result.ok) throw new Error(result.error.formatMessage(`${id}.yaml`));
  const { definition } = result;
  const { entities } = createModel(definition);
  return {
    number: index + 1,
    id,
    name: definition.title,
    environment: definition.levels[0]?.environment,
    secretCount: entities.filter(({ kind }) => kind === 'secret-passage').length,
    par: SOLUTIONS[id]?.par,
    sourceHash: hashSource(source),
  };
}

export default Object.keys(SOURCES_BY_PATH).sort().map(describeChapter);
