import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { getRoomTitle, type Room } from '../../../core/world/rooms.ts';
import { type Square, toPosition } from '../../../games/adventure/rules/square.ts';
import type { GmModel } from '../../gm-model.ts';
import { canRevealRoom } from '../../rules/gm-commands.ts';
import { listEntitiesWhere, listRoomEntities } from '../../rules/key-entries.ts';
import { isVacant } from '../../rules/obstacles.ts';
import { findPartyRoute } from '../../rules/party-route.ts';
import { EntityList } from './entity-card.tsx';
import { KeyText, PrivateNote } from './key-text.tsx';

interface KeyProps {
  readonly model: GmModel;
}

/** The selected square, then its room or else the party's, then the story and every room. */
export function KeyPanel({ model }: KeyProps): VNode {
  const { world } = model;
  const selection = model.selection.value;
  const room =
    world.findRoom(selection ?? world.party.square) ?? world.findRoom(world.party.square);
  const panelRef = useRef<HTMLElement>(null);
  useLayoutEffect(() => void panelRef.current?.scrollTo(0, 0), [room, selection]);
  const { title, story, gm } = world.model.definition;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take the focus.
    <aside id="table-key" aria-label="Key" tabIndex={0} ref={panelRef}>
      {selection !== undefined && <SquareSection model={model} square={selection} />}
      {room && <RoomSection model={model} room={room} />}
      {!room && selection === undefined && <SightSection model={model} />}
      <RoomList model={model} currentRoom={room} />
      <section>
        <h2>Story and notes</h2>
        <KeyText model={model} title={title} text={story} gmText={gm} />
        <PrivateNote model={model} roomId="" label="Your private notes" />
      </section>
    </aside>
  );
}

function SquareSection({ model, square }: KeyProps & { readonly square: Square }): VNode {
  const { world, host } = model;
  const { x, y } = toPosition(square);
  const monster = model.movingMonster.value;
  const route = findPartyRoute(host.table, square);
  const renderButton = (label: string, onClick: () => void): VNode => (
    <button key={label} type="button" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <section class="selection">
      <h2>
        Square {x}, {y}
      </h2>
      <div class="actions">
        {monster && renderButton('Move it here', () => model.moveMonster(monster, square))}
        {route && renderButton('Walk here', () => model.controls.followRoute(route))}
        {isVacant(world, square) &&
          renderButton('Place the party', () =>
            model.applyCommand({ type: 'place-party', square }),
          )}
        {world.getTile(square) !== 'wall' &&
          renderButton('Reveal from here', () =>
            model.applyCommand({ type: 'reveal-area', square }),
          )}
        {renderButton('Deselect', () => model.clearSelection())}
      </div>
      <EntityList model={model} entities={listEntitiesWhere(world, (other) => other === square)} />
    </section>
  );
}

function RoomSection({ model, room }: KeyProps & { readonly room: Room }): VNode {
  const { world } = model;
  const selection = model.selection.value;
  const entities = listRoomEntities(world, room).filter(
    (entity) => world.getSquare(entity) !== selection,
  );
  const isPartyHere = room === world.findRoom(world.party.square);
  const title = getRoomTitle(room) || 'Room';
  return (
    <section id="table-room">
      <header>
        <h2>{title}</h2>
        {isPartyHere && <span class="muted">The party is here</span>}
        {canRevealRoom(room) && (
          <button type="button" onClick={() => model.applyCommand({ type: 'reveal-room', room })}>
            Reveal room
          </button>
        )}
      </header>
      <KeyText model={model} text={room.text} gmText={room.gm} />
      <EntityList model={model} entities={entities} />
      <PrivateNote model={model} roomId={room.id} label="Your private notes on this room" />
    </section>
  );
}

function SightSection({ model }: KeyProps): VNode {
  const { visibleSquares } = model.host.table.perception;
  const entities = listEntitiesWhere(model.world, (square) => visibleSquares.has(square));
  return (
    <section>
      <h2>Around the party</h2>
      {entities.length === 0 && <p class="muted">Nothing. Select a square to act on it.</p>}
      <EntityList model={model} entities={entities} />
    </section>
  );
}

const COLLATOR = new Intl.Collator('en', { numeric: true });

function RoomList({
  model,
  currentRoom,
}: KeyProps & { readonly currentRoom: Room | undefined }): VNode | null {
  const { world } = model.host.table;
  const depth = model.depth.value;
  // A label that marks several squares is listed once.
  const rooms = useMemo(() => {
    const titled = (world.rooms[depth] ?? []).filter((room) => room.label || room.name);
    return [...Map.groupBy(titled, (room) => room.label ?? room.id).values()]
      .map(([room]) => room as Room)
      .sort((a, b) => COLLATOR.compare(a.label ?? '', b.label ?? ''));
  }, [world, depth]);
  // Memoized, so that a step within a room does not render the list again.
  return useMemo(() => {
    if (rooms.length === 0) return null;
    return (
      <section>
        <h2>Rooms</h2>
        <div class="room-list">
          {rooms.map((room) => {
            const entity = world.getRoomEntity(room);
            const isEntered = world.isActive(entity);
            return (
              <button
                key={room.id}
                type="button"
                class={isEntered ? 'entered' : undefined}
                aria-pressed={room === currentRoom}
                aria-label={`${getRoomTitle(room)}${isEntered ? ', entered' : ''}`}
                onClick={() => model.showSquare(entity.home)}
              >
                {room.label && <b>{room.label}</b>}
                {room.name}
              </button>
            );
          })}
        </div>
      </section>
    );
  }, [model, world, rooms, currentRoom]);
}
