import { formatList } from '../../../core/text/format-list.ts';
import type { WorldPosition } from '../../../core/world/world-position.ts';
import { CURSES } from '../rules/hero.ts';
import type { CastleSecrets } from '../rules/state.ts';
import type { CastleView } from '../rules/view.ts';
import { describeEquipment, listTreasureNames } from './hero.ts';
import { AFFLICTION_NAMES, ARTEFACT_NAMES } from './names.ts';
import { formatRoomPosition } from './room-coordinates.ts';

export interface SummaryRow {
  readonly label: string;
  readonly value: string;
}

/** Gives no coordinates while the hero is blind. */
export function describeLocation({ isBlind, pose, depth }: CastleView): string {
  return isBlind ? 'somewhere in the dark' : formatRoomPosition({ ...pose, depth });
}

export const listArtefactRows = ({
  runestaff,
  orb,
}: CastleSecrets<WorldPosition>): SummaryRow[] => [
  { label: ARTEFACT_NAMES.runestaff, value: formatRoomPosition(runestaff) },
  { label: ARTEFACT_NAMES['orb-of-zot'], value: formatRoomPosition(orb) },
];

export const listCurseRows = ({ curses }: CastleSecrets<WorldPosition>): SummaryRow[] =>
  CURSES.map((curse) => ({
    label: `Curse of ${AFFLICTION_NAMES[curse]}`,
    value: formatRoomPosition(curses[curse]),
  }));

/** Returns the rows shown after the game's ending message. */
export function createGameSummary({ hero, turn, secrets }: CastleView): SummaryRow[] {
  const artefactRows = secrets ? listArtefactRows(secrets) : [];
  return [
    { label: 'Treasures', value: formatList(listTreasureNames(hero)) || 'none' },
    { label: 'Gear', value: describeEquipment(hero) },
    { label: 'Flares', value: String(hero.flares) },
    { label: 'Gold', value: String(hero.gold) },
    { label: 'Turns', value: String(turn) },
    ...artefactRows.map(({ label, value }) => ({ label: `The ${label} was at`, value })),
  ];
}
