import { ensureChromium } from './find-chromium.ts';

export default function setup() {
  ensureChromium();
}
