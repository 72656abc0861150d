import { getGameDefinition } from '../../games/registry.ts';
import { SaveRepository } from '../../storage/saves/save-repository.ts';

/** The page's only repository, with the codecs of every registered game. */
export const saveRepository = new SaveRepository(getGameDefinition);
