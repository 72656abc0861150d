// A room's entry in the game master's key.

import { DIRECTIONS, type Direction, isSamePoint } from '../../../core/grid/direction.ts';
import type { AdventureEntity } from '../../../core/world/adventure-definition.ts';
import type { Room } from '../../../core/world/rooms.ts';
import {
  addLead,
  describeEntity,
  getEntityName,
  type KeyParagraph,
  splitParagraphs,
} from './describe-entity.ts';

export interface RoomEntity {
  readonly entity: AdventureEntity;
  /** Defined if `entity` is in a doorway on this side of the room. */
  readonly side?: Direction;
}

type WordSet = ReadonlySet<string>;

const toWordSet = (text: string): WordSet => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));

/** `contents` are in reading order. Those in doorways are described last, clockwise from north. */
export function describeRoom(
  { name, text, gm }: Room,
  contents: readonly RoomEntity[],
): KeyParagraph[] {
  const ownParagraphs = [...splitParagraphs(text, true), ...splitParagraphs(gm)];
  const roomTexts = ownParagraphs.map((paragraph) => toWordSet(paragraph.text));
  const listEntities = (side?: Direction): AdventureEntity[] =>
    contents.filter((content) => content.side === side).map(({ entity }) => entity);
  return [
    ...(name ? addLead(name, ownParagraphs) : ownParagraphs),
    ...describeContents(listEntities(), roomTexts),
    ...DIRECTIONS.flatMap((side) => describeDoorways(side, listEntities(side), roomTexts)),
  ];
}

/** Counts equal entities, as in "Orc ×4". */
function describeContents(
  entities: readonly AdventureEntity[],
  roomTexts: readonly WordSet[],
): KeyParagraph[] {
  const groups = Map.groupBy(entities, (entity) => JSON.stringify(describeEntity(entity)));
  return [...groups.values()].flatMap((group) => {
    const entity = group[0] as AdventureEntity;
    const name = `${getEntityName(entity)}${group.length > 1 ? ` ×${group.length}` : ''}`;
    return isDescribedBy(entity, roomTexts) ? [] : describeEntity(entity, { name });
  });
}

/** Several doorways on one side are numbered from the west or the north, as in "East door 2". */
function describeDoorways(
  side: Direction,
  entities: readonly AdventureEntity[],
  roomTexts: readonly WordSet[],
): KeyParagraph[] {
  const sideTexts = roomTexts.filter((words) => words.has(side));
  const squares = entities.filter(
    (entity, index) => index === 0 || !isSamePoint(entity, entities[index - 1] as AdventureEntity),
  );
  return entities.flatMap((entity) => {
    if (isDescribedBy(entity, sideTexts)) return [];
    const number = squares.findIndex((square) => isSamePoint(square, entity)) + 1;
    const doorway = `${side} door${squares.length > 1 ? ` ${number}` : ''}`;
    const name = entity.kind === 'door' ? doorway : `${doorway}, ${getEntityName(entity)}`;
    return describeEntity(entity, { name });
  });
}

/** An imported room's text already has all that its monsters, treasure and doors would add. */
function isDescribedBy(entity: AdventureEntity, paragraphs: readonly WordSet[]): boolean {
  const facts = describeEntity(entity).map(({ text }) => text);
  if ('name' in entity || !facts.some(Boolean)) facts.push(getEntityName(entity));
  return facts.every((fact) => {
    const words = toWordSet(fact);
    return paragraphs.some((paragraph) => paragraph.isSupersetOf(words));
  });
}
