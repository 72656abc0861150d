import { batch, computed, type Signal, signal } from '@preact/signals';
import type { CommandBinding } from '../../assets/theme/keys.ts';
import type { Direction } from '../core/grid/direction.ts';
import type { ModelEntity } from '../games/adventure/rules/model.ts';
import {
  getAdjacent,
  getDepth,
  type Square,
  toHeading,
  toSquare,
} from '../games/adventure/rules/square.ts';
import { MovementInput } from '../input/movement-input.ts';
import { ACTIONS_BY_COMMAND, getGmBindings } from './key-bindings.ts';
import type { PartyAction } from './rules/messages.ts';
import type { TableCommand } from './rules/table.ts';
import type { TableWorld } from './rules/table-world.ts';
import type { TableHost } from './table-host.ts';

/** A held key repeats at the rate of the step's animation in the players' window. */
const STEP_DURATION_MS = 180;

/** The state of the game master's screen, and its commands. */
export class GmModel {
  readonly host: TableHost;
  readonly controls: MovementInput;
  /** The square that the map keeps in view. Each new object ends a pan. */
  readonly focus: Signal<{ readonly square: Square }>;
  readonly depth = computed((): number => getDepth(this.focus.value.square));
  readonly zoom = signal(0);
  readonly selection = signal<Square>();
  /** The monster that the next chosen square receives. */
  readonly movingMonster = signal<ModelEntity>();
  readonly isSteeringByCompass = signal(false);
  readonly dialog = signal<'handout' | 'help'>();
  private lastMoveTime = 0;

  constructor(host: TableHost) {
    this.host = host;
    this.focus = signal({ square: host.table.world.party.square });
    this.controls = new MovementInput(
      {
        isMoving: (timeMs) => timeMs - this.lastMoveTime < STEP_DURATION_MS,
        stopContinuousMove: () => undefined,
      },
      (move) => (move === 'undo' ? this.applyCommand({ type: 'undo' }) : this.moveParty(move)),
      this.runCommand,
    );
    computed(() => this.world.party).subscribe(({ square }) =>
      batch(() => {
        this.focus.value = { square };
        this.clearSelection();
      }),
    );
  }

  /** Reading it subscribes to every command. */
  get world(): TableWorld {
    this.host.revision.value;
    return this.host.table.world;
  }

  get bindings(): CommandBinding[] {
    return getGmBindings(this.isSteeringByCompass.value);
  }

  readonly applyCommand = (command: TableCommand): void => {
    if (command.type !== 'undo') this.controls.releaseAllInputs();
    this.host.applyCommand(command);
  };

  readonly runCommand = (command: string): void => {
    const action = ACTIONS_BY_COMMAND[command];
    if (action) this.moveParty(action);
    else if (command === 'zoom-in') this.zoom.value++;
    else if (command === 'zoom-out') this.zoom.value--;
    else if (command === 'level-above') this.showFloor(this.depth.value - 1);
    else if (command === 'level-below') this.showFloor(this.depth.value + 1);
    else if (command === 'help') this.dialog.value = 'help';
    else if (command === 'overhead')
      this.isSteeringByCompass.value = !this.isSteeringByCompass.value;
    else if (command === 'cancel') this.clearSelection();
  };

  readonly closeDialog = (): void => {
    this.dialog.value = undefined;
  };

  clearSelection(): void {
    this.selection.value = this.movingMonster.value = undefined;
  }

  /** Selects `square` and brings it into view. */
  showSquare(square: Square): void {
    batch(() => {
      this.selection.value = square;
      this.focus.value = { square };
    });
  }

  /** Handles a tap on the map. */
  chooseSquare(square: Square): void {
    const entity = this.movingMonster.value;
    if (entity) this.moveMonster(entity, square);
    else this.selection.value = square;
  }

  moveMonster(entity: ModelEntity, square: Square): void {
    this.applyCommand({ type: 'move-monster', entity, square });
    if (this.world.getSquare(entity) !== square) return;
    this.movingMonster.value = undefined;
    this.selection.value = square;
  }

  moveSelection(direction: Direction): void {
    const square = this.selection.value ?? this.focus.value.square;
    const next = getAdjacent(square, toHeading(direction));
    if (this.world.isOnMap(next)) this.showSquare(next);
  }

  private showFloor(depth: number): void {
    const { model, party } = this.world;
    const grid = model.definition.levels[depth]?.grid;
    if (!grid) return;
    const center = toSquare(grid.width >> 1, grid.height >> 1, depth);
    batch(() => {
      this.selection.value = undefined;
      this.focus.value = { square: depth === getDepth(party.square) ? party.square : center };
    });
  }

  private moveParty(action: PartyAction): void {
    const now = performance.now();
    // The players' window cannot learn of a key's release, so a single press must end in a stop.
    const isWalking = this.controls.isWalking && now - this.lastMoveTime < 2 * STEP_DURATION_MS;
    this.lastMoveTime = now;
    const result = this.host.applyCommand({ type: 'act', action }, isWalking);
    const isInterrupted =
      result?.alerts.some(({ type }) => type !== 'collected') ||
      result?.update?.events.some(({ type }) => type === 'bumped' || type === 'travelled');
    if (isInterrupted) this.controls.releaseAllInputs();
  }
}
