import type { Pose } from '../core/grid/direction.ts';
import { formatCount } from '../core/text/format-count.ts';
import { formatYamlPoint } from '../core/text/format-point.ts';
import type { AdventureDefinition } from '../core/world/adventure-definition.ts';
import { countCells } from '../core/world/cell-counts.ts';
import { createModel } from '../games/adventure/rules/create-model.ts';
import { type Solution, solveAdventure } from '../games/adventure/rules/solver/solve-adventure.ts';
import { describeVerdict } from './describe-verdict.ts';

type Counts = Readonly<Record<string, number>>;

/** The output of `check --json` for an adventure, apart from `file` and `notes`. The names are frozen. */
interface AdventureReport {
  readonly format: 'adventure';
  readonly title: string;
  readonly floors: readonly { name: string; width: number; height: number; open: number }[];
  readonly start: Pose & { readonly floor: number };
  readonly treasures: number;
  readonly secrets: number;
  readonly monsters: Counts;
  /** Includes what chests and monsters hold, but not the hero's. */
  readonly items: Counts;
  readonly mechanisms: Counts;
  readonly solver: Pick<Solution, 'status' | 'states'> & { readonly turns: number | null };
}

export function createAdventureReport(definition: AdventureDefinition): AdventureReport {
  const { title, levels } = definition;
  const model = createModel(definition);
  const { status, turnCount, states } = solveAdventure(model, { shouldShorten: false });
  const entities = levels.flatMap((level) => level.entities);
  const items = entities.flatMap((entity) =>
    entity.kind === 'item' ? [entity.item] : 'holds' in entity ? entity.holds : [],
  );
  const [start] = levels.flatMap((level, floor) =>
    level.entities.flatMap((entity) =>
      entity.kind === 'start' ? [{ floor, x: entity.x, y: entity.y, facing: entity.facing }] : [],
    ),
  );
  return {
    format: 'adventure',
    title,
    floors: levels.map(({ name, grid }) => ({
      name,
      width: grid.width,
      height: grid.height,
      open: countCells(grid).openCount,
    })),
    start: start as AdventureReport['start'],
    treasures: model.treasureCount,
    secrets: model.entities.filter(({ kind }) => kind === 'secret-passage').length,
    monsters: countNames(
      entities.flatMap((entity) => (entity.kind === 'monster' ? [entity.species] : [])),
    ),
    items: countNames(items.filter((item) => item !== 'treasure')),
    mechanisms: countNames(
      entities
        .map(({ kind }) => kind)
        .filter(
          (kind) =>
            !['start', 'monster', 'item', 'treasure', 'room', 'archway', 'steps'].includes(kind),
        ),
    ),
    solver: { status, turns: status === 'solved' ? turnCount : null, states },
  };
}

function countNames(names: readonly string[]): Counts {
  const counts: Record<string, number> = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

export function formatAdventureReport(fileName: string, report: AdventureReport): string[] {
  const { floors, start, solver } = report;
  const formatRow = (label: string, text: string): string => `  ${label.padEnd(12)}${text}`;
  const formatCounts = (label: string, counts: Counts): string[] => {
    const entries = Object.entries(counts).map(([name, count]) =>
      count > 1 ? `${name} ×${count}` : name,
    );
    return entries.length > 0 ? [formatRow(label, entries.join(', '))] : [];
  };
  return [
    solver.status === 'unsolvable'
      ? `${fileName} opens, but cannot be won.`
      : `${fileName} is ready to play.`,
    formatRow('Format', report.format),
    formatRow('Title', report.title),
    ...floors.map(({ name, width, height, open }, depth) =>
      formatRow(
        depth === 0 ? 'Floors' : '',
        `${name}: ${width}×${height}, with ${formatCount(open, 'open square')}`,
      ),
    ),
    formatRow(
      'Start',
      `${formatYamlPoint(start)} on ${floors[start.floor]?.name}, facing ${start.facing}`,
    ),
    formatRow(
      'Holds',
      `${formatCount(report.treasures, 'treasure')}, ${formatCount(report.secrets, 'secret passage')}`,
    ),
    ...formatCounts('Monsters', report.monsters),
    ...formatCounts('Items', report.items),
    ...formatCounts('Mechanisms', report.mechanisms),
    formatRow('Solver', describeVerdict(solver.status, solver.turns ?? 0, solver.states)),
  ];
}
