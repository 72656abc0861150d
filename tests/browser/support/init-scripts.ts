// Scripts that run before the page's own, and spare it work that a test does not check.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { FILE_LIST_REL } from '../../../src/app/service-worker/site-files.ts';
import { SITE_DIRECTORY } from '../../support/static-server.ts';

const FRAME_DELAY_MS = 80;
const PENDING_MODULE_URL = 'data:text/javascript,await new Promise(() => {})';

const MEDIA_IMPORT_MAP = JSON.stringify({
  imports: Object.fromEntries(
    readdirSync(join(SITE_DIRECTORY, 'assets'))
      .filter((name) =>
        /^(start-audio|load-decor|decor|hand-renderer|model-meshes)-.*\.js$/.test(name),
      )
      .map((name) => [`./assets/${name}`, PENDING_MODULE_URL]),
  ),
});

/** Models, textures, decor and audio stay pending, so that the page draws placeholders. */
export const DISABLE_MEDIA = `{
  new MutationObserver((_, observer) => {
    if (!document.head) return;
    observer.disconnect();
    const script = Object.assign(document.createElement('script'), { type: 'importmap' });
    script.text = ${JSON.stringify(MEDIA_IMPORT_MAP)};
    document.head.append(script);
  }).observe(document, { childList: true, subtree: true });
  const { fetch } = window;
  window.fetch = (url, options) =>
    /[.](glb|webp)$/.test(url) ? new Promise(() => {}) : fetch(url, options);
}`;

/** Models and textures fail at once, so that the page goes on to store the site without decoding them. */
export const REJECT_MEDIA = `{
  const { fetch } = window;
  window.fetch = (url, options) =>
    /[.](glb|webp)$/.test(url) ? Promise.reject(new TypeError('Failed to fetch')) : fetch(url, options);
}`;

/**
 * The browser lays out a transparent page and sends it input, but does not rasterize it.
 */
export const DISABLE_PAINTING = `{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('@media screen { html { opacity: 0 } }');
  document.adoptedStyleSheets.push(sheet);
}`;

/** Decoding and mixing sound takes a tenth of a core. The game is silent without Web Audio. */
export const DISABLE_AUDIO = 'window.AudioContext = window.webkitAudioContext = undefined';

/** Without its file list, as under the development server, a page does not download the whole site. */
export const REMOVE_FILE_LIST = `new MutationObserver((_, observer) => {
  document.querySelector('link[rel=${FILE_LIST_REL}]')?.remove();
  if (document.body) observer.disconnect();
}).observe(document, { childList: true, subtree: true })`;

/** At 60 frames per second an idle page takes 40% of a core. `requestNativeFrame` has no delay. */
export const LIMIT_FRAME_RATE = `{
  window.requestNativeFrame = requestAnimationFrame.bind(window);
  const callbacks = [];
  const requestFrames = () => {
    for (const callback of callbacks.splice(0)) requestNativeFrame(callback);
  };
  window.requestAnimationFrame = (callback) => {
    if (callbacks.push(callback) === 1) setTimeout(requestFrames, ${FRAME_DELAY_MS});
  };
}`;

/** The first listener makes the browser poll for devices, so it is added only for a mock gamepad. */
export const DEFER_GAMEPAD_LISTENER = `{
  const { addEventListener } = window;
  window.addEventListener = (type, ...rest) =>
    addEventListener.call(window, type === 'gamepadconnected' ? 'mockgamepadconnected' : type, ...rest);
}`;
