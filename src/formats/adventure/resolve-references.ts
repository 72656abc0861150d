// Checks the ids that entities name, and pairs the stairs.

import { formatAlternatives } from '../../core/text/format-list.ts';
import { quoteText, suggestWord } from '../../core/text/suggest-word.ts';
import { ENTITY_FIELDS } from '../../core/world/adventure-schema.ts';
import { isReservedId } from '../../core/world/entity-ids.ts';
import { type DraftEntity, describeEntity } from './draft-entity.ts';
import type { ErrorLocator, Path } from './yaml-source.ts';

const TARGET_KINDS = Object.entries(ENTITY_FIELDS)
  .filter(([, fields]) => 'needs' in fields)
  .map(([kind]) => kind);

/** Returns the entity with `id`, which must be of one of `kinds`. */
type Resolver = (id: string, path: Path, kinds: readonly string[]) => DraftEntity;

/** A file cannot name a generated id. The editor's drafts can, and pass `acceptsReservedIds`. */
export function resolveReferences(
  source: ErrorLocator,
  drafts: readonly DraftEntity[],
  acceptsReservedIds = false,
): void {
  const resolveId = createResolver(source, drafts, acceptsReservedIds);
  for (const { entity, path } of drafts) {
    if (!('targets' in entity)) continue;
    for (const [index, id] of entity.targets.entries())
      resolveId(id, [...path, 'targets', index], TARGET_KINDS);
  }
  const stairs = drafts.filter(({ entity }) => entity.kind === 'stairs');
  const conflict = stairs.find((draft) => leadsOffMap(draft) && Object(draft.entity).to);
  if (conflict)
    throw source.createError(
      [...conflict.path, 'leads'],
      `Expected "to" or "leads" in ${describeEntity(conflict)}, but not both.`,
    );
  pairStairs(
    source,
    stairs.filter((draft) => !leadsOffMap(draft)),
    resolveId,
  );
}

const leadsOffMap = ({ entity }: DraftEntity): boolean =>
  entity.kind === 'stairs' && entity.leads !== undefined;

function createResolver(
  source: ErrorLocator,
  drafts: readonly DraftEntity[],
  acceptsReservedIds: boolean,
): Resolver {
  const draftById = new Map<string, DraftEntity>();
  for (const draft of drafts) {
    const { id } = draft.entity;
    const previous = draftById.get(id);
    if (previous) {
      const { line } = source.locatePath(previous.path);
      throw source.createError(
        [...draft.path, 'id'],
        `The id ${quoteText(id)} is already used on line ${line}.`,
      );
    }
    draftById.set(id, draft);
  }
  return (id, path, kinds) => {
    const draft = isReservedId(id) && !acceptsReservedIds ? undefined : draftById.get(id);
    if (draft && kinds.includes(draft.entity.kind)) return draft;
    const kindList = formatAlternatives(kinds);
    if (draft)
      throw source.createError(
        path,
        `Expected the id of any ${kindList}, but ${quoteText(id)} is ${describeEntity(draft)}.`,
      );
    const candidates = drafts
      .filter(({ entity }) => kinds.includes(entity.kind) && !isReservedId(entity.id))
      .map(({ entity }) => entity.id);
    const advice = suggestWord(id, candidates) || `Give that id to the ${kindList} that is meant.`;
    throw source.createError(path, `No entity has the id ${quoteText(id)}. ${advice}`);
  };
}

/** Explicit `to` fields come first. The rest pair from the top, with the same square one floor down. */
function pairStairs(
  source: ErrorLocator,
  stairs: readonly DraftEntity[],
  resolveId: Resolver,
): void {
  const partners = new Map<DraftEntity, DraftEntity>();
  for (const draft of stairs) {
    const { entity } = draft;
    if (entity.kind !== 'stairs' || entity.to === undefined) continue;
    const path = [...draft.path, 'to'];
    const other = resolveId(entity.to, path, ['stairs']);
    if (leadsOffMap(other))
      throw source.createError(
        path,
        `The stairs ${quoteText(entity.to)} have "leads", so they lead off the map and have no other end.`,
      );
    if (other.depth === draft.depth)
      throw source.createError(
        path,
        `Expected stairs on another floor, but ${quoteText(entity.to)} is on this one. A teleporter joins squares of one floor.`,
      );
    const rival = [partners.get(other), partners.get(draft)].find(
      (partner) => partner && partner !== draft && partner !== other,
    );
    if (rival)
      throw source.createError(
        path,
        `Stairs join in pairs, but one of these two is already joined to those on line ${source.locatePath(rival.path).line}.`,
      );
    partners.set(draft, other).set(other, draft);
  }
  const getKey = ({ entity, depth }: DraftEntity, floorOffset = 0): string =>
    [entity.x, entity.y, depth + floorOffset].join();
  const stairsBySquare = new Map(stairs.map((draft) => [getKey(draft), draft]));
  for (const draft of stairs) {
    if (!partners.has(draft)) {
      const below = stairsBySquare.get(getKey(draft, 1));
      if (!below || partners.has(below))
        throw source.createError(
          draft.path,
          `Expected another end for ${describeEntity(draft)}: put stairs on the same square of an adjacent floor, or give their id in "to". Stairs that lead off the map need "leads: up" or "leads: down".`,
        );
      partners.set(draft, below).set(below, draft);
    }
    if (draft.entity.kind === 'stairs') draft.entity.to = partners.get(draft)?.entity.id;
  }
}
