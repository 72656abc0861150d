import { expect, test } from 'vitest';
import { createRandom, pickRandomItem } from '../../../../src/core/engine/random.ts';
import { createModel } from '../../../../src/games/adventure/rules/create-model.ts';
import { startSimulation } from '../../../../src/games/adventure/rules/play-action.ts';
import { getOutcome } from '../../../../src/games/adventure/rules/queries.ts';
import { getRelaxation } from '../../../../src/games/adventure/rules/relaxation/relaxation.ts';
import { Simulation } from '../../../../src/games/adventure/rules/simulation.ts';
import { generateSuccessors } from '../../../../src/games/adventure/rules/solver/successors.ts';
import { playTurnMove } from '../../../../src/games/adventure/rules/solver/turn-moves.ts';
import { BELT } from '../../../../src/games/adventure/rules/square.ts';
import { createDenseAdventure } from '../../../bots/adventure-dense-floors.ts';
import { getRunCount } from '../../../support/sweep.ts';
import { createRandomFloor } from './random-floor.ts';

const SEED_COUNT = getRunCount(8, 16);

function listTrueFacts(world, simulation) {
  return world.model.entities.flatMap((entity) => {
    const { kind, category, id } = entity;
    const square = simulation.getSquare(entity);
    if (square === BELT) return [{ name: `${id} held`, fact: world.getHeldFact(entity) }];
    if (category === 'occupant' && square >= 0) {
      return [
        { name: `${id} at ${square}`, fact: world.getMoverFact(world.getMover(entity), square) },
      ];
    }
    if (category !== 'fixture' || ['spikes', 'launcher', 'gate'].includes(kind)) return [];
    const isOn = simulation.isActive(entity);
    return [{ name: `${id} ${isOn}`, fact: world.getStateFact(entity, isOn, 'momentary') }];
  });
}

test.for([
  ['single floors', (seed) => createRandomFloor(seed, 6, 4)],
  ['pairs of floors', createDenseAdventure],
])('the relaxation permits everything that random play reaches on %s', ([, createAdventure]) => {
  let checkedCount = 0;
  for (let seed = 0; seed < SEED_COUNT; seed++) {
    const model = createModel(createAdventure(seed));
    const relaxation = getRelaxation(model);
    const { world } = relaxation;
    const simulation = startSimulation(model);
    const random = createRandom(seed);
    for (let round = 0; round < 4 && getOutcome(simulation) === 'playing'; round++) {
      const origin = new Simulation(model, [...simulation.values]);
      const names = new Map();
      for (let turn = 0; turn < 15; turn++) {
        const moves = [];
        generateSuccessors(simulation, (move) => {
          for (const { name, fact } of listTrueFacts(world, simulation)) names.set(fact, name);
          if (getOutcome(simulation) === 'playing') moves.push(move);
          return [];
        });
        if (moves.length === 0) break;
        playTurnMove(simulation, pickRandomItem(random, moves));
        simulation.takePatch();
      }
      const excluded = [...names].filter(([fact]) => {
        relaxation.loadState(origin);
        return world.graph.estimateCost(fact) === Infinity;
      });
      expect(
        excluded.map(([, name]) => name),
        `seed ${seed}`,
      ).toEqual([]);
      checkedCount += names.size;
    }
  }
  expect(checkedCount).toBeGreaterThan(10 * SEED_COUNT);
});
