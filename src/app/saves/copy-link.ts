import type { Run } from '../../core/engine/run.ts';
import { encodeLink } from '../../core/serialization/link.ts';
import { encodeReplayLink } from '../../core/serialization/replay-link.ts';
import { getGameDefinition, getSharedSetup } from '../../games/registry.ts';
import { copyText } from '../../platform/copy-text.ts';
import type { ShareResult } from '../../ui/screens/saves/saves-view-model.ts';
import { getLoggedActions } from '../playback/action-log.ts';

const LOOPBACK_HOST_PATTERN = /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/;

export async function copyGameLink(run: Run): Promise<ShareResult> {
  const fragment = encodeLink(getGameDefinition(run.setup), getSharedSetup(run));
  return fragment ? copyLink(fragment, 'copied') : { outcome: 'too-large' };
}

/** `run` must be won. */
export async function copyRunLink(run: Run): Promise<ShareResult> {
  const game = getGameDefinition(run.setup);
  const { actions, chapterId } = game.getReplay?.(run) ?? { actions: getLoggedActions(run) };
  if (!actions) return { outcome: 'run-not-recorded' };
  const gameFragment = chapterId ? undefined : encodeLink(game, run.setup);
  const replay = { actions, chapterId, isAssisted: !game.getResult(run).isRanked };
  const fragment = (chapterId || gameFragment) && encodeReplayLink(replay, gameFragment);
  return fragment ? copyLink(fragment, 'run-copied') : { outcome: 'run-too-large' };
}

export async function copyLink(
  fragment: string,
  outcome: 'copied' | 'run-copied',
): Promise<Extract<ShareResult, { link: string }>> {
  const link = location.origin + location.pathname + fragment;
  const isLocal = LOOPBACK_HOST_PATTERN.test(location.hostname);
  return { outcome: (await copyText(link)) ? outcome : 'copy-failed', link, isLocal };
}
