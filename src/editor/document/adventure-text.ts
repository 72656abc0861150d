// Converts between an adventure draft and its file. An unfinished adventure survives both ways.

import * as v from 'valibot';
import { isNode, isSeq, parseDocument, visit } from 'yaml';
import { createIdAllocator } from '../../core/world/entity-ids.ts';
import { listEntities } from '../../core/world/list-entities.ts';
import type { MapError } from '../../core/world/map-error.ts';
import { HEADER_FIELDS } from '../../formats/adventure/file-fields.ts';
import { parseUnresolvedAdventure } from '../../formats/adventure/parse-adventure.ts';
import { writeAdventure } from '../../formats/adventure/write-adventure.ts';
import { mapEntities } from '../edits/entities.ts';
import { type AdventureDraft, getFloorName } from './draft.ts';
import { resolveDraft } from './resolve-draft.ts';

export type AdventureDraftResult =
  | { readonly ok: true; readonly draft: AdventureDraft; readonly notes: readonly string[] }
  | { readonly ok: false; readonly error: MapError };

/** A title or a floor's name that is empty gets its default. */
export function writeDraft(draft: AdventureDraft): string {
  const levels = draft.levels.map((floor, depth) => ({
    ...floor,
    name: getFloorName(floor, depth),
  }));
  return writeAdventure({
    ...draft,
    title: draft.title || v.getDefault(HEADER_FIELDS.title),
    levels,
  });
}

/** Fails only for a syntax error, or for a field that is unknown or has an invalid value. */
export function parseAdventureDraft(text: string): AdventureDraftResult {
  const result = parseUnresolvedAdventure(text);
  if (!result.ok) return result;
  // Edits find an entity by its id, so a repeated id gets a suffix.
  const allocateId = createIdAllocator();
  const unresolved = mapEntities({ ...result.definition, unparsedText: null }, (entity) => ({
    ...entity,
    id: allocateId(entity.id),
  }));
  attachComments(unresolved, text);
  const resolvedById = new Map(
    listEntities(resolveDraft(unresolved).definition).map(({ entity }) => [entity.id, entity]),
  );
  // The resolved `targets` omit the invalid entities, which the draft keeps.
  const draft = mapEntities(unresolved, (entity) =>
    Object.assign({}, resolvedById.get(entity.id), entity),
  );
  return { ok: true, draft, notes: result.notes };
}

/** Throws an error that names `fileName`, the line and the column if `text` does not parse. */
export function readAdventureDraft(
  text: string,
  fileName: string,
): AdventureDraftResult & { ok: true } {
  const result = parseAdventureDraft(text);
  if (!result.ok) throw new Error(result.error.formatMessage(fileName));
  return result;
}

/** Sets the `comment` of the innermost entity, floor or file that contains each comment of `text`. */
function attachComments(draft: AdventureDraft, text: string): void {
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), { uniqueKeys: false });
  const ownerByNode = new Map<unknown, object>();
  draft.levels.forEach((floor, depth) => {
    ownerByNode.set(document.getIn(['floors', depth], true), floor);
    for (const [index, entity] of floor.entities.entries())
      ownerByNode.set(document.getIn(['floors', depth, 'entities', index], true), entity);
  });
  const appendComment = (comment: string | null | undefined, nodes: readonly unknown[]): void => {
    if (!comment) return;
    const owner: { comment?: string } =
      ownerByNode.get(nodes.findLast((node) => ownerByNode.has(node))) ?? draft;
    owner.comment = owner.comment ? `${owner.comment}\n${comment}` : comment;
  };
  ownerByNode.delete(undefined);
  appendComment(document.commentBefore, []);
  visit(document, (_, node, ancestors) => {
    if (!isNode(node)) return;
    // The library gives a list the comment that is above its first entry.
    appendComment(node.commentBefore, [...ancestors, node, isSeq(node) && node.items[0]]);
    appendComment(node.comment, [...ancestors, node]);
  });
  appendComment(document.comment, []);
}
