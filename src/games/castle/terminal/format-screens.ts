import { capitalizeFirst } from '../../../core/text/capitalize-first.ts';
import { formatCount } from '../../../core/text/format-count.ts';
import { formatList } from '../../../core/text/format-list.ts';
import type { CastleEvent } from '../rules/events.ts';
import type { CastlePrompt } from '../rules/prompts.ts';
import { CASTLE_SIZE } from '../rules/rooms.ts';
import type { CastleView } from '../rules/view.ts';
import { describeEvent } from '../text/describe-event.ts';
import { CASTLE_TITLE, GOAL_TEXT, HELP_SECTIONS } from '../text/help.ts';
import {
  describeEquipment,
  describeStats,
  listAfflictionNames,
  listTreasureNames,
} from '../text/hero.ts';
import { getRoomKind, MAP_LEGEND } from '../text/map-legend.ts';
import { getContentName } from '../text/names.ts';
import type { PromptText } from '../text/prompt-text.ts';
import { toRoomCoordinates } from '../text/room-coordinates.ts';
import {
  createGameSummary,
  describeLocation,
  listArtefactRows,
  listCurseRows,
  type SummaryRow,
} from '../text/summary.ts';

const COLUMN_COUNT = 80;
const INDICES = Array.from({ length: CASTLE_SIZE }, (_, index) => index);

export function formatIntroduction(view: CastleView, seed: number): string[] {
  return [
    ...formatSecrets(view),
    `${CASTLE_TITLE} (seed ${seed})`,
    '',
    ...GOAL_TEXT.flatMap((line) => wrapText(line)),
  ];
}

/** North is at the top, and the player's room is in angle brackets. */
export function formatLevelMap(view: CastleView, depth: number): string[] {
  const level = view.getLevel(depth);
  const formatRoom = (x: number, y: number): string => {
    const { symbol } = MAP_LEGEND[getRoomKind(level, x, y)];
    const isCurrentRoom = depth === view.depth && x === view.pose.x && y === view.pose.y;
    return isCurrentRoom ? `<${symbol}>` : ` ${symbol} `;
  };
  const rows = INDICES.toReversed().map((y) => INDICES.map((x) => formatRoom(x, y)).join(' '));
  return [
    `Level ${toRoomCoordinates({ ...view.pose, depth }).level}`,
    ...rows.map((row) => row.trimEnd()),
  ];
}

export function formatEvents(events: readonly CastleEvent[]): string[] {
  return events.flatMap((event) => wrapText(describeEvent(event) ?? ''));
}

/** Returns the status lines that precede `prompt`. */
export function formatPromptContext(
  prompt: CastlePrompt,
  view: CastleView,
  events: readonly CastleEvent[],
): string[] {
  const { stats, gold } = view.hero;
  if (prompt.topic === 'over')
    return ['', ...createGameSummary(view).flatMap(formatSummaryRow), ''];
  if (prompt.topic === 'roam' || events.some(({ type }) => type === 'entered'))
    return formatStatus(view);
  switch (prompt.topic) {
    case 'fight':
    case 'points':
      return [`| ${capitalizeFirst(describeStats(stats))}`];
    case 'sell':
    case 'buy':
    case 'flares':
      return [`| ${gold} gold; ${describeEquipment(view.hero)}`];
    default:
      return [];
  }
}

export function formatMenu({ text, choices }: PromptText): string[] {
  return [
    ...wrapText(text),
    ...choices.flatMap(({ letter, label, detail }) =>
      wrapText(detail ? `${label} (${detail})` : label, `  ${letter}  `),
    ),
  ];
}

export function formatHelp(): string[] {
  const sections = HELP_SECTIONS.flatMap(({ title, entries }) => {
    const termWidth = Math.max(...entries.map(({ term }) => term.length));
    return [
      title,
      ...entries.flatMap(({ term, text }) => wrapText(text, `  ${term.padEnd(termWidth)}  `)),
      '',
    ];
  });
  return [...GOAL_TEXT.flatMap((line) => wrapText(line)), '', ...sections];
}

function formatStatus(view: CastleView): string[] {
  const { hero, turn, roomContent } = view;
  const [treasures, afflictions] = [listTreasureNames(hero), listAfflictionNames(hero)];
  return [
    `Turn ${turn}, ${describeLocation(view)}: ${getContentName(roomContent)}`,
    `${capitalizeFirst(describeStats(hero.stats))}; ${hero.gold} gold, ${formatCount(hero.flares, 'flare')}`,
    capitalizeFirst(describeEquipment(hero)),
    treasures.length > 0 ? `Holding ${formatList(treasures)}` : '',
    afflictions.length > 0 ? `Afflicted with ${formatList(afflictions)}` : '',
  ].flatMap((line) => wrapText(line, '| ', '| '));
}

function formatSecrets(view: CastleView): string[] {
  if (!view.secrets) return [];
  return [
    ...INDICES.flatMap((depth) => [...formatLevelMap(view, depth), '']),
    ...[...listArtefactRows(view.secrets), ...listCurseRows(view.secrets)].flatMap(
      formatSummaryRow,
    ),
    '',
  ];
}

const formatSummaryRow = ({ label, value }: SummaryRow): string[] => wrapText(value, `${label}: `);

/** Word-wraps `text` to `COLUMN_COUNT` columns. Empty text gives no lines. */
function wrapText(text: string, prefix = '', indent = ' '.repeat(prefix.length)): string[] {
  const lines =
    text.match(new RegExp(`\\S.{0,${COLUMN_COUNT - prefix.length - 1}}(?= |$)`, 'g')) ?? [];
  return lines.map((line, index) => (index === 0 ? prefix : indent) + line);
}
