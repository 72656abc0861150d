import type { AdventureDefinition } from '../../core/world/adventure-definition.ts';
import { type Square, toPosition } from '../../games/adventure/rules/square.ts';
import { enterSquare } from './arrival.ts';
import { applyGmCommand, type GmCommand } from './gm-commands.ts';
import { JournaledMap } from './journaled-map.ts';
import { isSameKnownSquare } from './known-square.ts';
import type { PartyAction, PlayersUpdate, TableEvent } from './messages.ts';
import { type Alert, createOutcome, type Outcome } from './outcome.ts';
import { applyPartyAction } from './party-actions.ts';
import { Perception } from './perception.ts';
import type { DisplayOptions, Handout, KnownSquare, TableState, UndoEntry } from './table-state.ts';
import { TableWorld } from './table-world.ts';

export type TableCommand =
  | GmCommand
  | Readonly<
      | { type: 'act'; action: PartyAction }
      | { type: 'set-handout'; handout: Handout | undefined }
      | { type: 'set-display'; display: Partial<DisplayOptions> }
      | { type: 'undo' }
    >;

export interface TableCommandResult {
  /** Undefined if nothing that the players know has changed, so that no message is sent. */
  readonly update: PlayersUpdate | undefined;
  readonly alerts: readonly Alert[];
  /** The entity indices, known squares and undo sequence numbers that must be saved. */
  readonly changedEntities: readonly number[];
  readonly changedSquares: readonly Square[];
  readonly changedHistory: readonly number[];
}

export const MAX_UNDO_COUNT = 500;

/** The rules of a table. A command costs the same on a map of any size. */
export class Table {
  readonly world: TableWorld;
  readonly perception: Perception;
  handout: Handout | undefined;
  display: DisplayOptions;
  private readonly history: JournaledMap<UndoEntry>;
  /** The sequence number of the newest entry of `history`. */
  private lastSequence: number;

  /** Without `state`, the party is at the start, and the players are shown the story. */
  constructor(definition: AdventureDefinition, state?: TableState) {
    const { title, story } = definition;
    this.world = new TableWorld(definition, state);
    this.display = state?.display ?? { isMapShown: false, isHudHidden: false };
    this.handout = state?.handout;
    this.history = new JournaledMap(state?.history);
    this.lastSequence = this.history.entries.keys().reduce((a, b) => Math.max(a, b), 0);
    if (!state) {
      const outcome = createOutcome();
      enterSquare(this.world, outcome);
      const text = [story, ...outcome.captions.map((caption) => caption.text)]
        .filter(Boolean)
        .join('\n\n');
      if (text) this.handout = { title, text };
    }
    this.perception = new Perception(this.world, state?.knownSquares);
    this.world.overrides.takePatch();
    this.perception.knownSquares.takePatch();
  }

  get canUndo(): boolean {
    return this.history.entries.has(this.lastSequence);
  }

  /** A live view, which later commands change. */
  get state(): TableState {
    const { world, perception, handout, display } = this;
    const [overrides, knownSquares] = [world.overrides.entries, perception.knownSquares.entries];
    const history = this.history.entries;
    return { party: world.party, handout, display, overrides, knownSquares, history };
  }

  /** The update for a players' window that has just opened. */
  createSnapshot(): PlayersUpdate {
    const squares = [...this.perception.knownSquares.entries];
    return { ...this.createUpdate(squares, createOutcome()), isSnapshot: true };
  }

  applyCommand(command: TableCommand): TableCommandResult {
    const { world, perception, handout, display } = this;
    const { party } = world;
    const previouslyVisible = perception.visibleSquares;
    const outcome = createOutcome();
    if (command.type === 'undo') this.revertLastCommand();
    else if (command.type === 'act') applyPartyAction(world, outcome, command.action);
    else if (command.type === 'set-handout') this.handout = command.handout;
    else if (command.type === 'set-display') this.display = { ...display, ...command.display };
    else applyGmCommand(world, perception, outcome, command);
    perception.updateSight();

    const overrides = world.overrides.takePatch();
    const knownSquares = perception.knownSquares.takePatch();
    const squares = [...knownSquares.keys()]
      .map((square) => [square, perception.knownSquares.get(square)] as const)
      .filter(([square, known]) => !isSameKnownSquare(known, knownSquares.get(square)));
    const isViewChanged = squares.length > 0 || world.party !== party;
    if (command.type === 'undo') {
      if (isViewChanged) outcome.events.push({ type: 'jumped' });
    } else {
      const isWatched = (square: Square): boolean =>
        previouslyVisible.has(square) && perception.visibleSquares.has(square);
      for (const [square, known] of squares)
        if (isWatched(square))
          outcome.events.push(...listChangeEvents(square, knownSquares.get(square), known));
      if (isViewChanged || overrides.size > 0 || this.handout !== handout) {
        this.history.set(++this.lastSequence, { party, handout, overrides, knownSquares });
        const expiredSequence = this.lastSequence - MAX_UNDO_COUNT;
        if (this.history.get(expiredSequence)) this.history.set(expiredSequence, undefined);
      }
    }
    const hasUpdate =
      isViewChanged ||
      outcome.events.length + outcome.captions.length > 0 ||
      this.handout !== handout ||
      this.display !== display;
    return {
      update: hasUpdate ? this.createUpdate(squares, outcome) : undefined,
      alerts: outcome.alerts,
      changedEntities: [...overrides.keys()],
      changedSquares: squares.map(([square]) => square),
      changedHistory: [...this.history.takePatch().keys()],
    };
  }

  private revertLastCommand(): void {
    const { world, perception } = this;
    const entry = this.history.get(this.lastSequence);
    if (!entry) return;
    this.history.set(this.lastSequence--, undefined);
    world.party = entry.party;
    this.handout = entry.handout;
    for (const [index, override] of entry.overrides) {
      // An imported entry may have any index.
      const entity = world.model.entities[index];
      if (entity) world.setOverride(entity, override);
    }
    for (const [square, known] of entry.knownSquares) perception.knownSquares.set(square, known);
  }

  private createUpdate(squares: PlayersUpdate['squares'], outcome: Outcome): PlayersUpdate {
    const { world, handout, display } = this;
    const { name, environment } = world.getFloor(world.party.square);
    return {
      isSnapshot: false,
      title: world.model.definition.title,
      party: world.party,
      floorName: name,
      environment,
      squares,
      events: outcome.events,
      captions: outcome.captions,
      handout,
      display,
    };
  }
}

/** Derived from what the party sees and not from the command, so an event cannot name a secret. */
function listChangeEvents(
  square: Square,
  before: KnownSquare | undefined,
  after: KnownSquare | undefined,
): TableEvent[] {
  if (!before || !after) return [];
  const position = toPosition(square);
  const events = after.objects.flatMap(({ id, kind, isActive }): TableEvent[] =>
    before.objects.some((object) => object.id === id && object.isActive !== isActive)
      ? [{ type: 'switched', entity: { id, kind }, position, isActive }]
      : [],
  );
  if (events.length > 0 || before.tile !== 'wall' || after.tile === 'wall') return events;
  const entity = { id: `secret-passage@${square}`, kind: 'secret-passage' } as const;
  return [{ type: 'revealed', entity, position }];
}
