import { DUNGEON_LIGHTING } from '../../../assets/lighting-presets.ts';
import { PresentationState } from '../../../src/presentation/presentation-state.ts';
import { EventAnimator } from '../../../src/render/animation/event-animator.ts';
import { SceneState } from '../../../src/render/animation/scene-state.ts';
import { Timeline } from '../../../src/render/animation/timeline.ts';
import { EffectPlayer } from '../../../src/render/effects/effect-player.ts';
import { createCrawlDriver, parseAsciiMap } from '../../games/crawl/crawl-fixture.ts';

const ANIMATED_EVENT_TYPES = new Set([
  ...['turned', 'stepped', 'bumped', 'travelled', 'unlocked', 'revealed', 'collected'],
  ...['effect', 'vanished'],
]);

/** For events that are their own animation requests. */
const REDUCER = {
  applyEvent: (view) => view,
  getRemovedEntity: ({ type, entity }) => (type === 'vanished' ? entity : undefined),
};

export const createGameFromMap = (asciiMap: string, seed = 1) =>
  createCrawlDriver(parseAsciiMap(asciiMap), seed);

export const createSceneState = (view) =>
  new SceneState(new PresentationState(view, REDUCER), DUNGEON_LIGHTING);

/** Animates a game's events without rendering. */
export function createAnimationFixture(game) {
  const presentation = new PresentationState(game.getView(), REDUCER);
  const state = new SceneState(presentation, DUNGEON_LIGHTING);
  const animator = new EventAnimator(state, {
    levelRenderer: { showFalseWall: () => () => {} },
    effectPlayer: new EffectPlayer(),
    isReducedMotion: () => false,
  });
  const timeline = new Timeline();
  const startedEvents = [];
  return {
    state,
    timeline,
    startedEvents,
    applyMove(move, now, isContinuous = false) {
      const pendingEvents = presentation.enqueue(game.applyAction(move), game.getView());
      const animations = pendingEvents.map(({ event, apply, arrive }) => ({
        request: ANIMATED_EVENT_TYPES.has(event.type) ? event : undefined,
        onStart() {
          apply();
          startedEvents.push(event.type);
        },
        onArrive: arrive,
      }));
      state.refreshLevel();
      timeline.add(now, animator.createTweens(animations), isContinuous);
    },
    getCameraPose(now) {
      timeline.advanceTo(now);
      return { ...state.cameraPose };
    },
  };
}
