import { findRoom, type Room } from '../../../core/world/rooms.ts';
import { type AdventureEvent, toEntity } from './events.ts';
import type { AdventureModel, ModelEntity } from './model.ts';
import { getFacing } from './player-moves.ts';
import type { Simulation } from './simulation.ts';
import { getDepth, toPosition, toSquare } from './square.ts';

export const isInscription = (note: ModelEntity): boolean => note.heading >= 0;

/** Returns the room that the player is in, if it has a name, a number or text for the players. */
export function findCurrentRoom(simulation: Simulation): Room | undefined {
  const position = toPosition(simulation.getSquare(simulation.player));
  return findRoom(simulation.model.roomsByDepth[position.depth] ?? [], position);
}

/** Returns the player's room and the notes on the square. An inscription must be faced. */
export function findReadableNotes(simulation: Simulation): ModelEntity[] {
  const square = simulation.getSquare(simulation.player);
  const room = findCurrentRoom(simulation);
  const roomEntities = room
    ? simulation.getEntities(toSquare(room.x, room.y, getDepth(square)))
    : [];
  return [
    ...roomEntities.filter(({ id, text }) => id === room?.id && text),
    ...simulation
      .getEntities(square)
      .filter(
        (entity) =>
          entity.kind === 'note' &&
          (!isInscription(entity) || entity.heading === getFacing(simulation)),
      ),
  ];
}

/** Returns the chests that `events` open and the treasure that they collect, if those have text. */
export const findDescribedLoot = (
  { lootById }: AdventureModel,
  events: readonly AdventureEvent[],
): ModelEntity[] =>
  events.flatMap((event) => {
    const isLoot =
      (event.type === 'collected' && event.entity.kind === 'treasure') ||
      (event.type === 'switched' && event.entity.kind === 'chest');
    return (isLoot && lootById.get(event.entity.id)) || [];
  });

/** The notes, rooms and loot that have been read, and the story, which is the player's text.
 * It appends to the `readNotes` of a state. */
export class NoteJournal {
  /** In the order of reading. Replaced, never mutated, so views can share it. */
  texts: readonly string[];
  private readonly readNotes: number[];
  private readonly readNoteSet: Set<number>;

  constructor({ entities }: AdventureModel, readNotes: number[]) {
    this.readNotes = readNotes;
    this.readNoteSet = new Set(readNotes);
    this.texts = readNotes.map((index) => (entities[index] as ModelEntity).text);
  }

  has(note: ModelEntity): boolean {
    return this.readNoteSet.has(note.index);
  }

  readNote(note: ModelEntity): AdventureEvent {
    const isNew = !this.has(note);
    if (isNew) {
      this.readNotes.push(note.index);
      this.readNoteSet.add(note.index);
      this.texts = this.texts.concat(note.text);
    }
    return { type: 'read', entity: toEntity(note), text: note.text, isNew };
  }
}
