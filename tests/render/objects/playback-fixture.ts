import { DUNGEON_LIGHTING } from '../../../assets/lighting-presets.ts';
import { createDriver } from '../../../src/core/engine/driver.ts';
import { parseAdventure } from '../../../src/formats/adventure/parse-adventure.ts';
import { createAdventureRules } from '../../../src/games/adventure/rules/adventure-rules.ts';
import { PresentationState } from '../../../src/presentation/presentation-state.ts';
import { Timeline } from '../../../src/render/animation/timeline.ts';
import { EffectPlayer } from '../../../src/render/effects/effect-player.ts';
import { ObjectPlayback } from '../../../src/render/objects/object-playback.ts';

const FRAME_MS = 10;
/** Longer than any animation. */
const SETTLE_MS = 2000;

function toRequest(event) {
  if (event.type === 'undone') return { type: 'jumped' };
  return ['read', 'refused', 'cleared', 'spikes-struck'].includes(event.type) ? undefined : event;
}

/** Animates an adventure as `FirstPersonView` does, by a simulated clock and without rendering. */
export function createPlaybackFixture(text, { speed = 1, isReducedMotion = false } = {}) {
  const result = parseAdventure(text);
  if (!result.ok) throw result.error;
  const driver = createDriver(createAdventureRules(result.definition));
  const presentation = new PresentationState(driver.getView(), { applyEvent: (view) => view });
  const context = {
    levelRenderer: { showFalseWall: () => () => {} },
    effectPlayer: new EffectPlayer(),
    isReducedMotion: () => isReducedMotion,
  };
  const playback = new ObjectPlayback(presentation, DUNGEON_LIGHTING, context, undefined);
  playback.advanceTo(0, speed);
  let timeline = new Timeline();
  let now = 0;
  const eventTimes = [];

  function advanceBy(durationMs, frameMs = FRAME_MS) {
    for (const endTime = now + durationMs; now < endTime;) {
      now = Math.min(now + frameMs, endTime);
      timeline.advanceTo(now);
      playback.advanceTo(now, speed);
    }
  }

  return {
    driver,
    playback,
    presentation,
    /** Each event's entity and type, and the time at which it was applied. */
    eventTimes,
    advanceBy,
    finishAnimations: () => advanceBy(SETTLE_MS, 100),
    getObject: (id) => playback.scene.objects.get(id),
    isPlaying: () => timeline.isPlaying(now),
    applyAction(action) {
      const pendingEvents = presentation.enqueue(driver.applyAction(action), driver.getView());
      const animations = pendingEvents.map(({ event, apply, arrive }) => ({
        request: toRequest(event),
        onStart() {
          apply();
          eventTimes.push([`${event.entity?.id} ${event.type}`, now]);
        },
        onArrive: arrive,
      }));
      if (animations.some(({ request }) => request?.type === 'jumped')) {
        timeline.advanceTo(Number.POSITIVE_INFINITY);
        timeline = new Timeline();
      }
      timeline.add(now, playback.animator.createTweens(animations), false, speed);
      timeline.advanceTo(now);
    },
  };
}
