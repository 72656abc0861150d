import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { WorldEvent } from '../core/engine/events.ts';
import type { PlayerView } from '../core/engine/rules.ts';
import type { Entity } from '../core/world/entity.ts';
import type { LevelView } from '../core/world/level-view.ts';
import { applyWorldEvent } from './apply-world-event.ts';
import {
  createOverriddenLevel,
  createUndoOverrides,
  type SquareOverride,
} from './level-overrides.ts';

/** An event of any game. A game's own event types must differ from those of `WorldEvent`. */
interface TypedEvent {
  readonly type: string;
}

/** The game's part of the presentation. Both functions are pure. */
export interface ViewReducer<View, Event> {
  /** Returns `view` after `event`. The pose, the depth and the level are handled for every game. */
  applyEvent(view: View, event: Event): View;
  /** Returns the entity that one of the game's own events removes from the player's square. */
  getRemovedEntity?(event: Event): Entity | undefined;
}

/** An event that the rules have produced and the player has not seen yet. */
export interface PendingEvent<Event = TypedEvent> {
  readonly event: Event;
  /** Call it when the event's animation starts. */
  apply(): void;
  /** Defined for the player's `travelled`, whose change of position waits for the fade-out. */
  readonly arrive?: () => void;
}

/** The part of a `PresentationState` that views read. */
export type PresentedViews = Pick<PresentationState, 'view' | 'rulesView'>;

interface PendingAction<View> {
  /** The rules' view after the action. */
  readonly view: View;
  pendingCount: number;
}

/**
 * The game as the player has seen it so far. The rules move at once; `view` follows one event at a
 * time, and the 3D view and the HUD both read it.
 */
export class PresentationState<
  View extends PlayerView = PlayerView,
  Event extends TypedEvent = TypedEvent,
> {
  readonly view: ReadonlySignal<View>;
  /** The view after every event, for input and saving. Drawing it would reveal pending events. */
  readonly rulesView: ReadonlySignal<View>;
  /** Whether `rulesView` has the player at a travel destination that `view` has not reached. */
  readonly isTravelPending = computed(() => this.pendingTravelCount.value > 0);
  private readonly pendingTravelCount = signal(0);
  private readonly currentView: Signal<View>;
  private readonly latestView: Signal<View>;
  private readonly reducer: ViewReducer<View, Event>;
  private readonly overrides = new Set<SquareOverride>();
  private actions: PendingAction<View>[] = [];

  constructor(view: View, reducer: ViewReducer<View, Event>) {
    this.reducer = reducer;
    this.rulesView = this.latestView = signal(view);
    this.currentView = signal(view);
    this.view = computed(() => ({ ...this.currentView.value, getLevel: this.getLevel }));
  }

  /** Shows `view` at once. Events that are still pending no longer have any effect. */
  reset(view: View): void {
    this.actions = [];
    this.overrides.clear();
    batch(() => {
      this.currentView.value = this.latestView.value = view;
      this.pendingTravelCount.value = 0;
    });
  }

  /**
   * Queues the `events` of one action, after which the rules' view is `rulesView`. The events can
   * be applied in any order, but before those of the next action.
   */
  enqueue(events: readonly Event[], rulesView: View): PendingEvent<Event>[] {
    const action: PendingAction<View> = { view: rulesView, pendingCount: 0 };
    this.actions.push(action);
    // Follows the player through the action, to locate each event.
    let playerView = this.latestView.peek();
    const pendingEvents = events.map((event) => {
      const pendingEvent = this.createPendingEvent(event, action, playerView);
      playerView = applyWorldEvent(playerView, toWorldEvent(event));
      return pendingEvent;
    });
    batch(() => {
      this.latestView.value = rulesView;
      this.completeActions();
    });
    return pendingEvents;
  }

  /** The rules' level with the pending events undone. Call it again after `enqueue`. */
  private readonly getLevel = (depth: number): LevelView =>
    createOverriddenLevel(this.latestView.peek().getLevel(depth), depth, this.overrides);

  private createPendingEvent(
    event: Event,
    action: PendingAction<View>,
    { pose: { x, y }, depth }: PlayerView,
  ): PendingEvent<Event> {
    const worldEvent = toWorldEvent(event);
    const overrides = createUndoOverrides(worldEvent, depth);
    const removedEntity = this.reducer.getRemovedEntity?.(event);
    if (removedEntity) overrides.push({ position: { x, y, depth }, entity: removedEntity });
    for (const override of overrides) this.overrides.add(override);

    const isTravel = worldEvent.type === 'travelled' && worldEvent.entity.kind === 'player';
    const movePlayer = (view: View): View => applyWorldEvent(view, worldEvent);
    const arrive = (view: View): View => {
      this.pendingTravelCount.value--;
      return movePlayer(view);
    };
    if (isTravel) this.pendingTravelCount.value++;
    return {
      event,
      apply: this.createUpdate(action, (view) => {
        for (const override of overrides) this.overrides.delete(override);
        return this.reducer.applyEvent(isTravel ? view : movePlayer(view), event);
      }),
      arrive: isTravel ? this.createUpdate(action, arrive) : undefined,
    };
  }

  /** Returns a function that applies `update` once. `action` is incomplete until then. */
  private createUpdate(action: PendingAction<View>, update: (view: View) => View): () => void {
    let isApplied = false;
    action.pendingCount++;
    return () => {
      if (isApplied || !this.actions.includes(action)) return;
      isApplied = true;
      action.pendingCount--;
      batch(() => {
        // Always a new object, because the level can change while the other fields do not.
        this.currentView.value = { ...update(this.view.peek()) };
        this.completeActions();
      });
    };
  }

  /** Takes the rules' view of each completed action, which includes what no event reports. */
  private completeActions(): void {
    for (let [action] = this.actions; action?.pendingCount === 0; [action] = this.actions) {
      this.currentView.value = action.view;
      this.actions.shift();
    }
  }
}

/** Functions that take a `WorldEvent` ignore the types that they do not know. */
const toWorldEvent = (event: TypedEvent): WorldEvent => event as WorldEvent;
