import { effect } from '@preact/signals';
import { theme } from '../../../assets/theme.ts';
import { FirstPersonView } from '../../render/first-person-view.ts';
import { createGraphicsContext } from '../../render/graphics-context.ts';
import type { ViewPreferences } from '../../render/view-preferences.ts';
import { settings } from '../../storage/settings/settings.ts';

const SPEED_FACTORS = { slow: 0.6, normal: 1, fast: 1.6, instant: Number.POSITIVE_INFINITY };

function getPreferences(): ViewPreferences {
  const { speed, fieldOfView, brightness, idleAnimation } = settings.value;
  const isSavingPower = idleAnimation === 'economy';
  return { speed: SPEED_FACTORS[speed], fieldOfView, brightness, isSavingPower };
}

/**
 * Creates the 3D view, bound to the window's size and the settings. Returns undefined without
 * WebGL.
 */
export function mountFirstPersonView(): FirstPersonView | undefined {
  const graphics = createGraphicsContext();
  if (!graphics) return undefined;
  document.body.classList.toggle('no-gpu', !graphics.hasGpu);
  const view = new FirstPersonView(graphics, theme.graphics, getPreferences());
  const canvas = Object.assign(graphics.renderer.domElement, { id: 'scene', ariaHidden: 'true' });
  // Attaching the canvas earlier would spend frames on compositing it blank.
  view.ready.then(
    () => document.body.prepend(canvas),
    () => {},
  );
  effect(() => view.configure(getPreferences()));
  let size = [innerWidth, innerHeight] as const;
  view.resize(...size);
  const resizeView = (isForced: boolean): void => {
    const { clientWidth, clientHeight, parentElement } = canvas;
    // The editor's preview borrows the canvas, and sets its own size.
    if (parentElement !== document.body) return;
    if (!isForced && clientWidth === size[0] && clientHeight === size[1]) return;
    size = [clientWidth, clientHeight];
    view.resize(...size);
  };
  // A style sheet may give the view less than the window.
  new ResizeObserver(() => resizeView(false)).observe(canvas);
  // On another display, the pixel ratio can change while the size does not.
  addEventListener('resize', () => resizeView(true));
  for (const type of ['keydown', 'pointerdown', 'pointermove'])
    addEventListener(type, () => view.recordInput(performance.now()), { capture: true });
  return view;
}
