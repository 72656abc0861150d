import { expect, test } from 'vitest';
import { createRandom, pickRandomItem } from '../../../../src/core/engine/random.ts';
import { createModel } from '../../../../src/games/adventure/rules/create-model.ts';
import {
  PLAY_ACTIONS,
  startSimulation,
} from '../../../../src/games/adventure/rules/play-action.ts';
import { getOutcome } from '../../../../src/games/adventure/rules/queries.ts';
import { AdventureSpace } from '../../../../src/games/adventure/rules/solver/adventure-space.ts';
import { toTurnMove } from '../../../../src/games/adventure/rules/solver/turn-moves.ts';
import { HEADINGS } from '../../../../src/games/adventure/rules/square.ts';
import { createDenseAdventure } from '../../../bots/adventure-dense-floors.ts';
import { createRandomFloor } from './random-floor.ts';

const ALL_MOVES = PLAY_ACTIONS.flatMap((action) =>
  HEADINGS.map((facing) => toTurnMove(action, facing)),
);

function recordBestHealth(healthByKey: Map<string, number>, space: AdventureSpace) {
  const key = space.isGoal() ? 'goal' : `${space.key.low},${space.key.high}`;
  healthByKey.set(
    key,
    space.isGoal() ? 1 : Math.max(healthByKey.get(key) ?? 0, space.getResource()),
  );
}

test('the successors reach every state that any action and facing does, with as much health', () => {
  for (let seed = 0; seed < 80; seed++) {
    const model = createModel(
      seed % 4 === 0 ? createDenseAdventure(seed) : createRandomFloor(seed, 6, 4),
    );
    const space = new AdventureSpace(model, startSimulation(model).values, false);
    const random = createRandom(seed);
    for (let turn = 0; turn < 12 && getOutcome(space.simulation) === 'playing'; turn++) {
      const snapshot = space.saveState();
      const [actual, expected, moves] = [new Map(), new Map(), []];
      space.forEachSuccessor((move) => {
        recordBestHealth(actual, space);
        moves.push(move);
      });
      for (const move of ALL_MOVES) {
        if (space.playMove(move) && getOutcome(space.simulation) !== 'dead')
          recordBestHealth(expected, space);
        space.restoreState(snapshot);
      }
      expect(actual, `seed ${seed}, turn ${turn}`).toEqual(expected);
      if (moves.length === 0) break;
      space.playMove(pickRandomItem(random, moves));
    }
  }
});
