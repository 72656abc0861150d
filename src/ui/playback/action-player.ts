import type { Action } from '../../core/engine/rules.ts';
import { Player } from './player.ts';

/** Plays a list of actions, which a game can take only in order. */
export class ActionPlayer extends Player {
  readonly rates = [0.5, 1, 2, 4];
  readonly canSeek = false;
  private readonly actions: readonly Action[];

  constructor(actions: readonly Action[]) {
    super();
    this.actions = actions;
    this.length.value = actions.length;
  }

  protected advancePosition(): Action | undefined {
    return this.isAtEnd.value ? undefined : this.actions[this.position.value++];
  }
}
