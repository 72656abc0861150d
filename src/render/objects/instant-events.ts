// What an event that takes no time on the timeline does to the presented objects and the hands.

import type { EntityKind } from '../../core/world/entity-kinds.ts';
import { isHazard } from '../../core/world/ground.ts';
import { showHazardFall } from '../terrain/ground-effects.ts';
import { WOUND_FLASH } from './action-effects.ts';
import {
  type EventOptions,
  isFirstEvent,
  REACH_TIMING,
  type RequestOf,
  type TurnContext,
} from './turn-context.ts';

const HURT_TIMING = { impactMs: 200, recoveryMs: 160 };

/** A change of these also changes the cell meshes. */
const TERRAIN_KINDS: readonly EntityKind[] = ['door', 'cracked-wall', 'brazier'];

/** Their `isActive` shows a rhythm, so a `switched` event does not give it. */
const RHYTHMIC_KINDS: readonly EntityKind[] = ['spikes', 'launcher'];

const HAND_OPERATED_KINDS: readonly EntityKind[] = ['lever', 'button', 'door', 'chest', 'brazier'];

export function showTravel(
  { scene, state, effects }: TurnContext,
  { entity, method, destination }: RequestOf<'travelled'>,
): void {
  const object = scene.objects.get(entity.id);
  if (!object) return;
  if (destination.depth !== state.depth) {
    scene.removeObject(entity.id, method === 'fell' ? 'fall' : 'shrink');
    return;
  }
  for (const point of [object, destination]) effects.showTeleport(point);
  Object.assign(object, { x: destination.x, y: destination.y });
  object.scale.value = 0;
}

export function showDamage({ scene, effects }: TurnContext, event: RequestOf<'damaged'>): void {
  const object = scene.objects.get(event.entity.id);
  if (!object) return;
  const status = object.state.creature?.status;
  effects.showDamage(event);
  object.updateCreature({ health: event.health });
  if (event.amount === 0) return;
  object.recoil.value = 1;
  object.recoilHeading = event.heading;
  if (status !== 'winding-up' && status !== 'down') object.playClip('hurt', HURT_TIMING);
}

export function showPlayerDamage(
  { player, effects }: TurnContext,
  event: RequestOf<'damaged'>,
): void {
  const { amount, heading } = event;
  effects.showPlayerDamage(event);
  player.startShake(amount === 0 ? 0.3 : Math.min(0.6 + 0.1 * amount, 1.2), heading);
  player.leftHand.play(amount === 0 ? 'dodge' : 'hurt', HURT_TIMING);
  if (amount === 0) return;
  player.startFlash(WOUND_FLASH);
  if (!player.rightHand.clipState) player.rightHand.play('hurt', HURT_TIMING);
}

export function showDestruction(
  { scene, state, effects, playEffect }: TurnContext,
  { entity, position, cause }: RequestOf<'destroyed'>,
): void {
  if (!scene.objects.has(entity.id)) return;
  const ground = state.level.getGround?.(position.x, position.y);
  if (isHazard(ground)) showHazardFall(playEffect, position, ground);
  const isFillingPit =
    entity.kind === 'block' &&
    scene.terrain
      .getSquare(position.x, position.y)
      .objects.some(({ kind, isDrop }) => kind === 'pit' && !isDrop);
  // A filled pit draws its own block.
  scene.removeObject(entity.id, isFillingPit ? undefined : cause === 'fall' ? 'fall' : 'die');
  if (isFillingPit || cause !== 'fall') effects.showDust(position);
}

export function showSwitch(
  { scene, state, player, effects }: TurnContext,
  { entity: { id, kind }, position, isActive }: RequestOf<'switched'>,
  options: EventOptions,
): void {
  if (position.depth !== state.depth) return;
  if (TERRAIN_KINDS.includes(kind)) scene.applyTerrain(options.snapshot);
  if (isFirstEvent(options) && HAND_OPERATED_KINDS.includes(kind) && (isActive || kind === 'lever'))
    (kind === 'brazier' ? player.leftHand : player.rightHand).play('reach', REACH_TIMING);
  const object = scene.objects.get(id);
  if (!object) return;
  if (!RHYTHMIC_KINDS.includes(kind)) object.setState({ ...object.state, isActive });
  effects.showSwitch(kind, position);
}
