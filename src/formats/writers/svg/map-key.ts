// The game master's key. A labeled room has an entry, which also describes what is in it. Any other
// square that needs text, or that a link refers to, gets a letter.

import {
  DIRECTIONS,
  type Direction,
  getNeighbor,
  type Point,
  reverseDirection,
} from '../../../core/grid/direction.ts';
import type { AdventureEntity, AdventureFloor } from '../../../core/world/adventure-definition.ts';
import { listLinkedIds } from '../../../core/world/linked-ids.ts';
import { createRoomFinder, type Room } from '../../../core/world/rooms.ts';
import { describeEntity, getEntityName, type KeyParagraph } from './describe-entity.ts';
import { describeRoom, type RoomEntity } from './describe-room.ts';
import { toPrintableLine } from './markup.ts';

export interface KeyEntry {
  readonly label: string;
  readonly paragraphs: readonly KeyParagraph[];
}

interface MapLabel extends Point {
  readonly text: string;
  /** A tag is small, and stands beside its square's symbol. */
  readonly isTag: boolean;
}

export interface FloorKey {
  readonly entries: readonly KeyEntry[];
  readonly labels: readonly MapLabel[];
}

interface Tag extends Point {
  readonly text: string;
  readonly depth: number;
}

const LABEL_COLLATOR = new Intl.Collator('en', { numeric: true });
/** Without I and O, which resemble room numbers, and S, which marks a secret door. */
const TAG_LETTERS = 'ABCDEFGHJKLMNPQRTUVWXYZ';

const DOORWAY_KINDS: readonly string[] = ['door', 'gate', 'archway'];

const toSquareId = ({ x, y }: Point): string => `${x},${y}`;

/** Returns the key of each floor. Tags are unique across floors. */
export function createMapKey(levels: readonly AdventureFloor[]): FloorKey[] {
  const entities = levels.flatMap((floor) => floor.entities);
  const entitiesById = new Map(entities.map((entity) => [entity.id, entity]));
  const sourceIdsById = new Map<string, string[]>();
  for (const entity of entities)
    for (const id of listLinkedIds(entity)) sourceIdsById.getOrInsert(id, []).push(entity.id);
  const tagTexts = generateTagTexts(entities);
  const tagsById = new Map<string, Tag>();
  const contentsByRoom = new Map<Room, RoomEntity[]>();

  levels.forEach((floor, depth) => {
    const findRoom = createRoomFinder(floor.entities.filter(isLabeledRoom));
    const tagsBySquare = new Map<string, Tag>();
    const doorwayIds = new Set(
      floor.entities.filter(({ kind }) => DOORWAY_KINDS.includes(kind)).map(toSquareId),
    );
    // In reading order.
    for (const entity of floor.entities.toSorted((a, b) => b.y - a.y || a.x - b.x)) {
      if (isLabeledRoom(entity)) continue;
      const isLinked =
        entity.kind === 'teleporter' ||
        sourceIdsById.has(entity.id) ||
        listLinkedIds(entity).length > 0;
      if (!isLinked && describeEntity(entity).length === 0) continue;
      const placement = isLinked
        ? undefined
        : findPlacement(findRoom, entity, doorwayIds.has(toSquareId(entity)));
      if (placement) {
        contentsByRoom.getOrInsert(placement.room, []).push({ entity, side: placement.side });
        continue;
      }
      const { x, y } = entity;
      const createTag = (): Tag => ({ text: tagTexts.next().value, x, y, depth });
      tagsById.set(entity.id, tagsBySquare.getOrInsertComputed(toSquareId(entity), createTag));
    }
  });

  function describeLinks(entity: AdventureEntity, { text, depth }: Tag): string {
    const describeReferences = (verb: string, ids: readonly string[] = []): string => {
      const references = ids.flatMap((id) => {
        const [other, tag] = [entitiesById.get(id), tagsById.get(id)];
        if (!other || !tag) return [];
        const floorText = tag.depth === depth ? '' : ` (${levels[tag.depth]?.name})`;
        return `${getEntityName(other)} ${tag.text}${floorText}`;
      });
      return references.length > 0 ? `${verb} ${references.join(', ')}` : '';
    };
    if (entity.kind === 'stairs') return describeReferences('to', listLinkedIds(entity));
    const verb = entity.kind === 'monster' ? 'its death signals' : 'signals';
    return [
      entity.kind === 'teleporter' && `leads to ${text}′`,
      describeReferences(verb, listLinkedIds(entity)),
      describeReferences('signalled by', sourceIdsById.get(entity.id)),
    ]
      .filter(Boolean)
      .join('; ');
  }

  return levels.map((floor) => {
    const rooms = floor.entities.filter(isLabeledRoom);
    const tagParagraphs = new Map<Tag, KeyParagraph[]>();
    const labels: MapLabel[] = rooms.map(({ x, y, label }) => ({
      x,
      y,
      text: label,
      isTag: false,
    }));
    for (const entity of floor.entities) {
      const tag = tagsById.get(entity.id);
      if (!tag) continue;
      tagParagraphs
        .getOrInsert(tag, [])
        .push(...describeEntity(entity, { linkText: describeLinks(entity, tag) }));
      if (entity.kind === 'teleporter')
        labels.push({ x: entity.to[0], y: entity.to[1], text: `${tag.text}′`, isTag: true });
    }
    for (const { x, y, text } of tagParagraphs.keys()) labels.push({ x, y, text, isTag: true });

    const roomEntries = [...Map.groupBy(rooms, ({ label }) => toPrintableLine(label))]
      .map(([label, group]) => ({
        label,
        paragraphs: mergeDescriptions(
          group.map((room) => describeRoom(room, contentsByRoom.get(room) ?? [])),
        ),
      }))
      .sort((a, b) => LABEL_COLLATOR.compare(a.label, b.label));
    const tagEntries = [...tagParagraphs]
      .map(([{ text }, paragraphs]) => ({ label: text, paragraphs }))
      .sort((a, b) => a.label.length - b.label.length || LABEL_COLLATOR.compare(a.label, b.label));
    const entries = [...roomEntries, ...tagEntries];
    return { entries: entries.filter(({ paragraphs }) => paragraphs.length > 0), labels };
  });
}

/** Rooms may share a label, as the marks of one corridor feature do. Equal texts are listed once. */
const mergeDescriptions = (descriptions: readonly KeyParagraph[][]): KeyParagraph[] =>
  [
    ...new Map(descriptions.map((paragraphs) => [JSON.stringify(paragraphs), paragraphs])).values(),
  ].flat();

const isLabeledRoom = (entity: AdventureEntity): entity is Room & { label: string } =>
  entity.kind === 'room' && !!entity.label;

/** The room whose entry describes an entity. */
interface RoomPlacement {
  readonly room: Room;
  /** Defined for an entity in a doorway of the room. */
  readonly side?: Direction;
}

function findPlacement(
  findRoom: (point: Point) => Room | undefined,
  entity: AdventureEntity,
  isInDoorway: boolean,
): RoomPlacement | undefined {
  const room = findRoom(entity);
  if (room) return { room };
  if (!isInDoorway) return undefined;
  for (const side of DIRECTIONS) {
    const neighbor = findRoom(getNeighbor(entity, reverseDirection(side)));
    if (neighbor) return { room: neighbor, side };
  }
  return undefined;
}

/** Yields A, B, …, AA, AB, …, except the labels that rooms have. */
function* generateTagTexts(entities: readonly AdventureEntity[]): Generator<string, never> {
  const usedTexts = new Set(entities.filter(isLabeledRoom).map(({ label }) => label.toUpperCase()));
  const { length } = TAG_LETTERS;
  for (let number = 1; ; number++) {
    let text = '';
    for (let rest = number; rest > 0; rest = Math.floor((rest - 1) / length))
      text = TAG_LETTERS.charAt((rest - 1) % length) + text;
    if (!usedTexts.has(text)) yield text;
  }
}
