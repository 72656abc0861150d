// A trap plays as the nearest of ours, under its own name. Spikes stand for any that has no likeness.

import type { Point } from '../../../core/grid/direction.ts';
import type { EntityTemplate } from '../../../core/world/create-adventure-entity.ts';
import type { FloorBuilder } from '../floor-builder.ts';
import { findLauncherSide, type RoomLayout } from '../room-layout.ts';
import { getTrapName } from './donjon-key.ts';

const MISSILE_PATTERN =
  /\b(arrow|dart|javelin|spear|missi?le|needles|bolter|blaster|turret|ray|spray|flamethrower)\b/i;
const PIT_PATTERN = /\bpit\b/i;
/** Leaves two safe turns to cross the trap. */
const PERIOD = 3;

function getTrapFields(trap: string): { name: string; hidden: true; gm: string } {
  return { name: getTrapName(trap), hidden: true, gm: trap };
}

const createSpikes = (trap: string): EntityTemplate => ({
  kind: 'spikes',
  period: PERIOD,
  ...getTrapFields(trap),
});

/** Adds a trap to a door or a corridor. A pit would block either, so it plays as spikes. */
export function addPassageTrap(floor: FloorBuilder, trap: string, square: Point): void {
  const fields = getTrapFields(trap);
  const side = MISSILE_PATTERN.test(fields.name) && findLauncherSide(floor, square, 1);
  floor.addEntity(
    side ? { kind: 'launcher', period: PERIOD, side, ...fields } : createSpikes(trap),
    square,
  );
}

/** Returns false if the room is full. */
export function addRoomTrap(layout: RoomLayout, trap: string): boolean {
  const fields = getTrapFields(trap);
  return (
    (PIT_PATTERN.test(fields.name) && layout.addObstacle({ kind: 'pit', ...fields })) ||
    (MISSILE_PATTERN.test(fields.name) &&
      layout.addLauncher({ kind: 'launcher', period: PERIOD, ...fields })) ||
    layout.addObject(createSpikes(trap))
  );
}
