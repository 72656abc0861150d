// Likely mistakes in a valid adventure, which need no search to find.

import type { Point } from '../../../core/grid/direction.ts';
import { getCellIndex } from '../../../core/grid/grid.ts';
import { findRegions } from '../../../core/grid/regions.ts';
import { formatYamlPoint } from '../../../core/text/format-point.ts';
import type {
  AdventureDefinition,
  AdventureEntity,
  AdventureEntityKind,
  AdventureFloor,
  PlacedEntity,
} from '../../../core/world/adventure-definition.ts';
import { isReservedId } from '../../../core/world/entity-ids.ts';
import { listEntities } from '../../../core/world/list-entities.ts';

type ProblemType = 'unreachable' | 'no-key' | 'no-source' | 'no-target' | 'unbreakable';

export interface AdventureProblem extends PlacedEntity {
  readonly type: ProblemType;
}

/** Further entities with the same problem are only counted. */
const MAX_LISTED_COUNT = 5;

/** Other kinds, such as a monster on a plate, can work from a sealed room. */
const VISITED_KINDS: readonly AdventureEntityKind[] = [
  'exit',
  'treasure',
  'item',
  'chest',
  'note',
  'lever',
  'button',
  'stairs',
  'door',
];

/** Returns at most one problem for each entity. */
export function listAdventureProblems(definition: AdventureDefinition): AdventureProblem[] {
  const { levels, hero } = definition;
  const placed = listEntities({ levels });
  const isReachable = createReachabilityTest(levels, placed);
  const targetIds = new Set(
    placed.flatMap(({ entity }) => ('targets' in entity ? entity.targets : [])),
  );
  const things = new Set<string>([
    ...hero.items,
    ...placed.flatMap(({ entity }) => listThings(entity)),
  ]);
  const canBreakWalls = ['fire-flask', 'ogre', 'minotaur'].some((thing) => things.has(thing));

  function findProblem({ entity, depth }: PlacedEntity): ProblemType | undefined {
    const { kind } = entity;
    if (VISITED_KINDS.includes(kind) && !isReachable(entity, depth)) return 'unreachable';
    if (kind === 'door' && entity.key && !things.has(`${entity.key}-key`)) return 'no-key';
    // A gate that the file gives no id serves as fixed bars.
    if (kind === 'gate' && (entity.manual || isReservedId(entity.id))) return undefined;
    if ((kind === 'gate' || kind === 'trapdoor') && !entity.inverted && !targetIds.has(entity.id))
      return 'no-source';
    if ((kind === 'lever' || kind === 'button' || kind === 'plate') && entity.targets.length === 0)
      return 'no-target';
    return kind === 'cracked-wall' && !canBreakWalls ? 'unbreakable' : undefined;
  }

  return placed.flatMap((entry) => {
    const type = findProblem(entry);
    return type ? [{ ...entry, type }] : [];
  });
}

/** Returns the predicate of a sentence whose subject is the problem's entity. */
export function describeAdventureProblem({ entity, type }: AdventureProblem): string {
  return {
    unreachable: 'cannot be reached',
    'no-key': `needs a ${'key' in entity && entity.key}-key, but there is none`,
    'no-source': 'cannot open, because no source lists it in "targets"',
    'no-target': 'has no "targets"',
    unbreakable: 'cannot be broken, because there is no fire-flask, ogre or minotaur',
  }[type];
}

/** Returns a message for each problem. */
export function findAdventureProblems(definition: AdventureDefinition): string[] {
  const { levels } = definition;
  const groups = new Map<string, PlacedEntity[]>();
  for (const entry of listAdventureProblems(definition)) {
    const problem = describeAdventureProblem(entry);
    if (!groups.has(problem)) groups.set(problem, []);
    groups.get(problem)?.push(entry);
  }
  return [...groups].flatMap(([problem, entries]) => {
    const messages = entries.slice(0, MAX_LISTED_COUNT).map(({ entity, depth }) => {
      const floor = levels.length > 1 ? ` on ${levels[depth]?.name}` : '';
      return `The ${entity.kind} at ${formatYamlPoint(entity)}${floor} ${problem}.`;
    });
    const otherCount = entries.length - messages.length;
    return otherCount > 0 ? [...messages, `The same is true of ${otherCount} more.`] : messages;
  });
}

/** The items and the species that `entity` supplies. */
function listThings(entity: AdventureEntity): readonly string[] {
  if (entity.kind === 'monster') return [entity.species, ...entity.holds];
  if (entity.kind === 'chest') return entity.holds;
  return entity.kind === 'item' ? [entity.item] : [];
}

/** Assumes that only walls block the player, so a square that fails the test is certainly cut off. */
function createReachabilityTest(
  levels: readonly AdventureFloor[],
  placed: readonly PlacedEntity[],
): (point: Point, depth: number) => boolean {
  const floors = levels.map(({ grid }) => ({ grid, labels: findRegions(grid).labels }));
  const getRegion = (point: Point, depth: number): string => {
    const { grid, labels } = floors[depth] as (typeof floors)[number];
    return `${depth} ${labels[getCellIndex(grid, point)]}`;
  };
  const placedById = new Map(placed.map((entry) => [entry.entity.id, entry]));
  function getDestination({ entity, depth }: PlacedEntity): string | undefined {
    if (entity.kind === 'teleporter') return getRegion({ x: entity.to[0], y: entity.to[1] }, depth);
    if ('drop' in entity && entity.drop) return getRegion(entity, depth + 1);
    const other = entity.kind === 'stairs' ? placedById.get(entity.to ?? '') : undefined;
    return other && getRegion(other.entity, other.depth);
  }
  const destinations = new Map<string, Set<string>>();
  const reached = new Set<string>();
  for (const entry of placed) {
    const [region, destination] = [getRegion(entry.entity, entry.depth), getDestination(entry)];
    if (entry.entity.kind === 'start') reached.add(region);
    if (destination)
      destinations.set(region, (destinations.get(region) ?? new Set<string>()).add(destination));
  }
  // Iterating a Set also visits what is added to it.
  for (const region of reached)
    for (const destination of destinations.get(region) ?? []) reached.add(destination);
  return (point, depth) => reached.has(getRegion(point, depth));
}
