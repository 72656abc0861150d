// Runs a table on a picture of tests/games/adventure/rules/picture.ts, and draws what the players'
// window knows, from its messages alone.

import { expect } from 'vitest';
import { DIRECTIONS } from '../../src/core/grid/direction.ts';
import type { AdventureDefinition } from '../../src/core/world/adventure-definition.ts';
import { toSquare } from '../../src/games/adventure/rules/square.ts';
import type { EntityAction } from '../../src/table/rules/entity-actions.ts';
import type { PlayersUpdate } from '../../src/table/rules/messages.ts';
import { PlayersMap } from '../../src/table/rules/players-map.ts';
import { Table, type TableCommand } from '../../src/table/rules/table.ts';
import type { KnownSquare } from '../../src/table/rules/table-state.ts';
import {
  drawSquares,
  normalizePicture,
  type PictureOptions,
  parsePicture,
} from '../games/adventure/rules/picture.ts';

const ACTIONS_BY_KEY = {
  ...{ '^': 'north', '>': 'east', v: 'south', '<': 'west' },
  ...{ l: 'turn-left', r: 'turn-right', b: 'back', e: 'use' },
};
/** A second symbol is that of the active state. */
// biome-ignore format: a table
const SYMBOLS_BY_KIND = {
  orc: 'o', kobold: 'k', door: '+/', gate: 'Hh', lever: 'lL', plate: '_', block: 'B', pit: '0=',
  spikes: '!', launcher: '}', trapdoor: 'T0', chest: 'Cc', treasure: '$', note: '?', exit: 'X',
  teleporter: '@', 'cracked-wall': '%.', 'stairs-up': 'Z', 'stairs-down': 'Z',
};

/** An unknown square is `-`. */
function drawKnownSquare(known: KnownSquare | undefined) {
  if (!known) return '-';
  const object = known.objects.find(({ creature, kind }) => creature || kind === 'block');
  const { kind, isActive } = object ?? known.objects[0] ?? {};
  if (kind) return SYMBOLS_BY_KIND[kind][Number(isActive)] ?? SYMBOLS_BY_KIND[kind][0];
  return known.tile === 'wall' ? '#' : '.';
}

export const toActions = (keys: string): TableCommand[] =>
  [...keys].map((key) => ({ type: 'act', action: ACTIONS_BY_KEY[key] }));

export function startTable(source: string | AdventureDefinition, options?: PictureOptions) {
  const definition = typeof source === 'string' ? parsePicture(source, options) : source;
  const table = new Table(definition);
  const playersMap = new PlayersMap();
  const updates: PlayersUpdate[] = [table.createSnapshot()];
  playersMap.applyUpdate(updates[0]);

  /** Returns the alerts and the players' captions and events. */
  function applyCommands(...commands: TableCommand[]) {
    const results = commands.map((command) => table.applyCommand(command));
    const sent = results.flatMap(({ update }) => (update ? structuredClone(update) : []));
    for (const update of sent) playersMap.applyUpdate(update);
    updates.push(...sent);
    return {
      alerts: results.flatMap(({ alerts }) => alerts.map((it) => `${it.type} ${it.entity.kind}`)),
      captions: sent.flatMap(({ captions }) => captions),
      events: sent.flatMap(({ events }) => events.map(({ type }) => type)),
      updateCount: sent.length,
    };
  }
  const findEntity = (kind: string) => table.world.model.entities.find((it) => it.kind === kind);
  return {
    table,
    playersMap,
    updates,
    applyCommands,
    findEntity,
    pressKeys: (keys: string) => applyCommands(...toActions(keys)),
    changeEntity: (kind: string, action: EntityAction) =>
      applyCommands({ type: 'change-entity', entity: findEntity(kind), action }),
    expectPlayersMap(expectedPicture: string) {
      const { square, facing } = updates.at(-1).party;
      const picture = drawSquares(definition, (x, y, depth) =>
        toSquare(x, y, depth) === square
          ? '^>v<'[DIRECTIONS.indexOf(facing)]
          : drawKnownSquare(playersMap.squares.get(toSquare(x, y, depth))),
      );
      expect(picture).toBe(normalizePicture(expectedPicture));
    },
  };
}
