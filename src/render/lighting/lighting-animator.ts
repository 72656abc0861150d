import { MathUtils } from 'three';
import type { LightingPreset } from '../../../assets/lighting-presets.ts';
import { wrapIndex } from '../../core/math/wrap-index.ts';
import type { SceneState } from '../animation/scene-state.ts';
import { ROOM_STRIDE } from '../layout/room-layout.ts';
import { REGION_GRID_SIZE } from '../shaders/lighting-glsl.ts';
import type { LightingUniforms } from './lighting-uniforms.ts';

/** The time that a room takes to fade in or out. */
const FADE_DURATION_MS = 320;
/** The view distance starts short and grows, so that the first frame builds few cells. */
const INITIAL_VIEW_DISTANCE = 3;
const INTRO_FRAME_COUNT = 20;
const BLIND_VIEW_DISTANCE = 3.4;
const BLIND_EXPOSURE = 0.5;

const toRegionIndex = (cellCoordinate: number): number =>
  wrapIndex(Math.floor((cellCoordinate + 1) / ROOM_STRIDE), REGION_GRID_SIZE);

/** Eases the lighting uniforms toward the scene state: known rooms, blindness and flashes. */
export class LightingAnimator {
  isFading = false;
  private readonly uniforms: LightingUniforms;
  private readonly regionLevels = new Float32Array(REGION_GRID_SIZE ** 2);
  private blindness = 0;
  private introProgress = 0;
  private lastUpdate: { state: SceneState; depth: number; time: number } | undefined;

  constructor(uniforms: LightingUniforms) {
    this.uniforms = uniforms;
  }

  /** Whether the cell lies in an unlit room, and so can be culled. */
  isDark(x: number, y: number): boolean {
    if (!this.uniforms.hasRegions.value) return false;
    // A cell in a wall borders two or four rooms.
    const { regionLevels } = this;
    const [west, east] = [toRegionIndex(x), toRegionIndex(x + 1)];
    const [south, north] = [
      toRegionIndex(y) * REGION_GRID_SIZE,
      toRegionIndex(y + 1) * REGION_GRID_SIZE,
    ];
    return !(
      regionLevels[south + west] ||
      regionLevels[south + east] ||
      regionLevels[north + west] ||
      regionLevels[north + east]
    );
  }

  update(state: SceneState, preset: LightingPreset, now: number): void {
    const { uniforms, lastUpdate } = this;
    const maxDelta =
      lastUpdate?.state === state && lastUpdate.depth === state.depth
        ? (now - lastUpdate.time) / FADE_DURATION_MS
        : 1;
    this.lastUpdate = { state, depth: state.depth, time: now };
    this.isFading = false;
    const stepLevel = (current: number, isOn: boolean): number => {
      const next = MathUtils.clamp(Number(isOn), current - maxDelta, current + maxDelta);
      this.isFading ||= next !== Number(isOn);
      return next;
    };

    this.blindness = stepLevel(this.blindness, state.isBlind);
    if (lastUpdate) this.introProgress = Math.min(1, this.introProgress + 1 / INTRO_FRAME_COUNT);
    this.isFading ||= this.introProgress < 1;
    const maxViewDistance = state.layout.viewDistance;
    const viewDistance = MathUtils.lerp(INITIAL_VIEW_DISTANCE, maxViewDistance, this.introProgress);
    uniforms.viewDistance.value = MathUtils.lerp(viewDistance, BLIND_VIEW_DISTANCE, this.blindness);
    uniforms.exposure.value = state.exposure * MathUtils.lerp(1, BLIND_EXPOSURE, this.blindness);
    const [r, g, b] = state.flash;
    uniforms.ambientColor.value.set(...preset.ambient).add({ x: r, y: g, z: b });
    uniforms.floorTint.value.set(...preset.floorTint);
    uniforms.wetness.value = preset.wetness;
    uniforms.saturation.value = preset.grade.saturation;
    uniforms.shadowTint.value.set(...preset.grade.shadowTint);
    uniforms.fogColor.value.set(...preset.fog);

    uniforms.hasRegions.value = state.layout.isUnknownDark;
    if (!state.layout.isUnknownDark) return;
    const texture = uniforms.regionLight.value;
    const texels = texture.image.data as Uint8Array;
    this.regionLevels.forEach((level, index) => {
      const nextLevel = stepLevel(
        level,
        state.level.isKnown(index % REGION_GRID_SIZE, Math.floor(index / REGION_GRID_SIZE)),
      );
      if (nextLevel === level) return;
      this.regionLevels[index] = nextLevel;
      texels[index] = 255 * nextLevel;
      texture.needsUpdate = true;
    });
  }
}
