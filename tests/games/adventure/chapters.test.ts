import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import solutions from '../../../dungeons/campaign/solutions.json';
import { ENTITY_FIELDS } from '../../../src/core/world/adventure-schema.ts';
import { ITEM_KINDS, MONSTERS } from '../../../src/core/world/entity-kinds.ts';
import { parseAdventure } from '../../../src/formats/adventure/parse-adventure.ts';
import { createModel } from '../../../src/games/adventure/rules/create-model.ts';
import { findAdventureProblems } from '../../../src/games/adventure/rules/find-problems.ts';
import {
  getTurnCount,
  playAction,
  startSimulation,
} from '../../../src/games/adventure/rules/play-action.ts';
import { findHeldItem, getOutcome } from '../../../src/games/adventure/rules/queries.ts';
import { solveAdventure } from '../../../src/games/adventure/rules/solver/solve-adventure.ts';
import { playNaively } from '../../bots/adventure-naive.ts';
import { ROOT } from '../../support/files.ts';
import { createRoomSource } from './room-source.ts';

const DIRECTORY = join(ROOT, 'dungeons/campaign');
const TOOLS = ['sword', 'hook', 'shield', 'runestaff'] as const;

/** The kind, item or species that each chapter is about. */
const KEY_ELEMENTS = {
  '01-the-writ': 'plate',
  '02-the-oubliettes': 'trapdoor',
  '03-the-bull': 'ogre',
  '04-the-long-arm': 'hook',
  '05-quiet-please': 'stone',
  '06-the-committee': 'teleporter',
  '07-about-face': 'shield',
  '08-the-mourners': 'gargoyle',
  '09-the-lamplighter': 'brazier',
  '10-changing-places': 'runestaff',
  '11-carry-on': 'runestaff',
  '12-possession': 'runestaff',
};

const chapters = Object.keys(KEY_ELEMENTS).map((id) => {
  const { definition } = parseAdventure(readFileSync(join(DIRECTORY, `${id}.yaml`), 'utf8'));
  return { id, definition, model: createModel(definition) };
});

const getNames = ({ kind, item, species, holds = [] }) => [kind, item, species, ...holds];

/** Removes each entity and item named `name`. A target whose sources are all removed stays shut. */
function removeElement({ hero, levels, ...definition }, name) {
  const isKept = (entity) => ![entity.kind, entity.item, entity.species].includes(name);
  const keptIds = levels.flatMap(({ entities }) => entities.filter(isKept).map(({ id }) => id));
  const removeTargets = (entity) => ({
    ...entity,
    ...(entity.targets && { targets: entity.targets.filter((id) => keptIds.includes(id)) }),
  });
  return {
    ...definition,
    hero: { ...hero, items: hero.items.filter((item) => item !== name) },
    levels: levels.map((level) => ({
      ...level,
      entities: level.entities.filter(isKept).map(removeTargets),
    })),
  };
}

function playMoves(model, moves: string) {
  const simulation = startSimulation(model);
  for (const move of moves.split(' ')) playAction(simulation, move);
  return simulation;
}

test('every chapter file has a key element and a recorded solution', () => {
  const ids = readdirSync(DIRECTORY).flatMap((name) => name.match(/^.*(?=\.yaml$)/) ?? []);
  expect(ids.sort()).toEqual(Object.keys(KEY_ELEMENTS));
  expect(Object.keys(solutions)).toEqual(ids);
});

test('the campaign uses every species, item and kind of entity that has a rule', () => {
  const names = chapters.flatMap(({ definition }) =>
    definition.levels.flatMap(({ entities }) => entities.flatMap(getNames)),
  );
  const { room, archway, steps, ...fieldsByKind } = ENTITY_FIELDS;
  expect(names).toEqual(
    expect.arrayContaining([...MONSTERS, ...ITEM_KINDS, ...Object.keys(fieldsByKind)]),
  );
});

describe.each(chapters.map((chapter, index) => [chapter.id, chapter, index]))(
  '%s',
  (id, { definition, model }, index) => {
    test('has no problems, and has a secret', () => {
      expect(findAdventureProblems(definition)).toEqual([]);
      expect(model.entities.map(({ kind }) => kind)).toContain('secret-passage');
    });

    test('the recorded win takes par turns, and collects the tools of the next chapter', () => {
      const simulation = playMoves(model, solutions[id].win);
      expect(getOutcome(simulation)).toBe('won');
      expect(getTurnCount(simulation)).toBe(solutions[id].par);
      expect(TOOLS.filter((tool) => findHeldItem(simulation, tool))).toEqual(
        chapters[index + 1]?.definition.hero.items ?? TOOLS,
      );
    });

    test('the recorded full clear wins with all the treasure', () => {
      const simulation = playMoves(model, solutions[id].fullClear);
      expect(getOutcome(simulation)).toBe('won');
      expect(simulation.heldTreasureCount).toBe(model.treasureCount);
    });

    test(`is unsolvable with no ${KEY_ELEMENTS[id]}`, () => {
      const reducedModel = createModel(removeElement(definition, KEY_ELEMENTS[id]));
      expect(solveAdventure(reducedModel).status).toBe('unsolvable');
    });
  },
);

describe('the naive bot', () => {
  test('wins a floor that needs only a fight, a key, a block and a lever', () => {
    const source = createRoomSource(['#L###.BP#', '@.o.K.###', '###D#G###', '###k#HE##'], {
      L: { kind: 'lever', side: 'north', targets: ['inner'] },
      H: { kind: 'gate', id: 'inner' },
      K: { kind: 'door', key: 'round' },
      k: { kind: 'item', item: 'round-key' },
    });
    expect(playNaively(createModel(parseAdventure(source).definition))).toBe('won');
  });

  test.each(chapters.slice(1))('does not win $id', ({ model }) => {
    expect(playNaively(model)).not.toBe('won');
  });
});

test('no note has the space that YAML inserts where a line is folded after a hyphen', () => {
  const entities = chapters.flatMap(({ definition }) =>
    definition.levels.flatMap((level) => level.entities),
  );
  expect(entities.filter(({ text = '' }) => /\w- \w/.test(text))).toEqual([]);
});
