import type { AdventureDefinition } from '../../core/world/adventure-definition.ts';
import {
  MAX_GM_TEXT_LENGTH,
  MAX_NAME_LENGTH,
  MAX_TEXT_LENGTH,
} from '../../core/world/adventure-schema.ts';
import { getStartLevel } from '../../core/world/world-definition.ts';
import { getDefaultFloorName } from '../adventure/file-fields.ts';
import type { ParsedWorld } from '../map-format.ts';
import { addKeys } from './add-keys.ts';
import { readDonjon } from './donjon/read-donjon.ts';
import { equipHero } from './equip-hero.ts';
import type { ImportReport } from './import-report.ts';
import { limitText, readText } from './imported-text.ts';
import type { KeyedDungeon } from './keyed-dungeon.ts';
import { readOnePage } from './one-page/read-one-page.ts';
import { readWorld } from './read-world.ts';

export interface ImportedAdventure {
  /** `writeAdventure` gives its file. */
  readonly definition: AdventureDefinition;
  readonly report: ImportReport;
}

export interface ImportOptions {
  /** Used if the map has no title of its own. */
  readonly title?: string;
  readonly environment?: string;
}

type ImportSource = Pick<ParsedWorld, 'world'> & Partial<ParsedWorld>;

/**
 * Makes an adventure of the result of `parseMap`, or of a world alone. Keys and gems that have been
 * placed on its grid stay there. Throws a MapError if the map is too large for an adventure.
 */
export function convertToAdventure(
  map: ImportSource,
  options: ImportOptions = {},
): ImportedAdventure {
  const dungeon = readDungeon(map);
  const { grid, entities, report } = dungeon.floor;
  const title = limitText(dungeon.title || readText(options.title), MAX_NAME_LENGTH, report);
  const story = limitText(dungeon.story, MAX_TEXT_LENGTH, report);
  const gm = limitText(dungeon.gm, MAX_GM_TEXT_LENGTH, report);
  const environment = options.environment ?? dungeon.environment;
  const headings = [dungeon.title && 'the title', story && 'the story'].filter(Boolean);
  if (headings.length > 0) report.kept.unshift(headings.join(' and '));
  return {
    definition: {
      kind: 'adventure',
      title: title ?? 'Untitled adventure',
      ...(story && { story }),
      ...(gm && { gm }),
      hero: equipHero(dungeon.floor),
      levels: [
        { name: getDefaultFloorName(0), ...(environment && { environment }), grid, entities },
      ],
    },
    report,
  };
}

function readDungeon({ format, world, document }: ImportSource): KeyedDungeon {
  if (!document) return { floor: readWorld(world), title: '', story: '', gm: '' };
  const dungeon = (format === 'donjon' ? readDonjon : readOnePage)(document, getStartLevel(world));
  addKeys(dungeon.floor);
  return dungeon;
}
