// The editor's preview borrows the game's renderer and canvas, which are idle while it is open.

import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { PlayerView } from '../../core/engine/rules.ts';
import { resolveEnvironment } from '../../core/world/environments.ts';
import type { PreviewFrame } from '../../editor/preview/preview-camera.ts';
import { loadInBackground } from '../../platform/retry.ts';
import type { FirstPersonView } from '../../render/first-person-view.ts';
import type { Session } from '../session.ts';

function showFrame(view: FirstPersonView, { world, target, pose }: PreviewFrame): void {
  const { depth } = target;
  const playerView = signal<PlayerView>({
    pose,
    depth,
    getLevel: world.getLevel,
    isBlind: false,
    collectedCount: 0,
    totalCount: 0,
  });
  view.resetView(
    { view: playerView, rulesView: playerView },
    resolveEnvironment(world.environments[depth]),
  );
}

/**
 * Draws `frame` in `container` whenever it changes. Returns a function that restores the game's
 * view.
 */
export function attachPreviewView(
  session: Session,
  view: FirstPersonView,
  container: HTMLElement,
  frame: ReadonlySignal<PreviewFrame | undefined>,
): () => void {
  const canvas = document.getElementById('scene') as HTMLElement;
  // The container has no size until the editor has been rendered as visible.
  const resizeView = (): void =>
    view.setPreviewSize({ width: container.clientWidth || 1, height: container.clientHeight || 1 });
  const observer = new ResizeObserver(resizeView);
  let frameId = 0;
  const onAnimationFrame = (): void => {
    frameId = requestAnimationFrame(onAnimationFrame);
    if (frame.peek()) view.update(performance.now());
  };

  view.finishAnimations();
  container.prepend(canvas);
  resizeView();
  observer.observe(container);
  loadInBackground('textures', () => view.loadSpriteAtlas());
  const disposeEffect = effect(() => {
    // A game that starts while the editor is open, as by a live reload, resets the view.
    session.activeGame.value;
    const currentFrame = frame.value;
    if (currentFrame) untracked(() => showFrame(view, currentFrame));
  });
  onAnimationFrame();
  return () => {
    disposeEffect();
    observer.disconnect();
    cancelAnimationFrame(frameId);
    document.body.prepend(canvas);
    session.resetView();
    view.setPreviewSize(undefined);
  };
}
