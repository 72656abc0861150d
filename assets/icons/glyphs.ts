import { CREATURES } from '../creatures.ts';
import { HERO_ICONS, ICONS, type IconDefinition } from '../theme/icons.ts';
import { SCENERY_ICONS } from '../theme/scenery-icons.ts';

/** The start of the Unicode Private Use Area. */
const FIRST_CODE_POINT = 0xe000;

const creatureIcons = Object.values(CREATURES).map(({ appearance }) => appearance.icon);
const usedIcons = [ICONS, creatureIcons, HERO_ICONS, SCENERY_ICONS].flatMap(
  (icons): IconDefinition[] => Object.values(icons),
);

/** Maps each icon id to its character in the icon font. */
export default Object.fromEntries(
  usedIcons.map(({ id }, i) => [id, String.fromCodePoint(FIRST_CODE_POINT + i)]),
);
