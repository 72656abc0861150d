import { expect } from 'vitest';
import type { StepStyle } from '../../../../src/core/world/world-object.ts';
import type { AdventureAction } from '../../../../src/games/adventure/rules/adventure-rules.ts';
import type { AdventureEvent } from '../../../../src/games/adventure/rules/events.ts';
import { toWorldObject } from '../../../../src/games/adventure/rules/level-view.ts';
import { NOWHERE } from '../../../../src/games/adventure/rules/square.ts';
import { CheckedAdventure } from '../../../bots/adventure-play.ts';
import {
  drawSimulation,
  drawSquares,
  normalizePicture,
  type PictureOptions,
  parsePicture,
} from './picture.ts';

/** An adventure drawn as a picture. Every action is also checked against the bots' invariants. */
class PictureGame extends CheckedAdventure {
  /** Those of the latest `play`. */
  events: AdventureEvent[] = [];

  /** `moves` is names separated by spaces. `wait*3` is three waits. */
  play(moves: string) {
    this.events = (moves.match(/\S+/g) ?? []).flatMap((move) => {
      const [action, count = 1] = move.split('*');
      return Array.from({ length: Number(count) }, () =>
        this.applyAction(action as AdventureAction),
      ).flat();
    });
    return this;
  }

  /** Plays `moves`, and expects `picture` and, if it is given, the player's `health`. */
  expectAfter(moves: string, picture: string, health?: number) {
    this.play(moves);
    expect(drawSimulation(this.simulation), `after "${moves}"`).toBe(normalizePicture(picture));
    if (health !== undefined) expect(this.view.health, `health after "${moves}"`).toBe(health);
    return this;
  }

  /** Expects `move` to be refused for `reason`, and to change nothing. */
  expectRefusal(move: string, reason: string) {
    const values = [...this.state.values];
    expect(this.play(move).getEvents('refused')).toMatchObject([{ reason }]);
    expect(this.state.values).toEqual(values);
    return this;
  }

  /** In `picture`, a digit is a marker's damage, and `x` is any other targeted square. */
  expectMarkers(picture: string, stepStyle?: StepStyle) {
    const actual = drawSquares(this.rules.model.definition, (x, y, depth) => {
      const marker = this.view.getLevel(depth).getMarker(x, y, stepStyle);
      return String(marker?.damage || (marker?.isTargeted ? 'x' : '.'));
    });
    expect(actual).toBe(normalizePicture(picture));
    return this;
  }

  getEvents(type: AdventureEvent['type']) {
    return this.events.filter((event) => event.type === type);
  }

  getObjects(x: number, y = 0) {
    return this.view.getLevel(this.view.depth).getObjects(x, y);
  }

  /** Returns the state of the first monster of `species`, or undefined if it is dead. */
  getCreature(species: string) {
    const { simulation } = this;
    const monster = simulation.model.entities.find(({ kind }) => kind === species);
    return simulation.getSquare(monster) === NOWHERE
      ? undefined
      : toWorldObject(simulation, monster).creature;
  }
}

export const startGame = (picture: string, options?: PictureOptions) =>
  new PictureGame(parsePicture(picture, options));
