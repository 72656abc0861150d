import { chromium } from 'playwright-core';
import { ensureChromium, findHeadlessShell } from './find-chromium.ts';

const SOFTWARE_WEBGL_FLAGS = '--use-angle=swiftshader --enable-unsafe-swiftshader';
/** A test's page lives for seconds, too short for these processes and V8 threads to pay off. */
const SHORT_LIVED_PAGE_FLAGS = [
  '--disable-site-isolation-trials',
  '--js-flags=--no-maglev --no-turbofan --single-threaded-gc --min-semi-space-size=32',
];

/** Launches headless Chromium with software WebGL, or with the flags in CHROME_GPU_FLAGS. */
export function launchBrowser(extraArgs: string[] = []) {
  return chromium.launch(getLaunchOptions(extraArgs));
}

/**
 * The browser for tests, which need no realistic frame times. It is the headless shell if that is
 * installed, and composites on the CPU, which is several times cheaper than through SwiftShader.
 */
export function launchTestBrowser(extraArgs: string[] = []) {
  const compositingArgs = process.env.CHROME_GPU_FLAGS ? [] : ['--disable-gpu-compositing'];
  const args = [...compositingArgs, ...SHORT_LIVED_PAGE_FLAGS, ...extraArgs];
  return chromium.launch(getLaunchOptions(args, findHeadlessShell()));
}

export function getLaunchOptions(extraArgs: string[] = [], executablePath = ensureChromium()) {
  return {
    executablePath,
    args: [
      ...(process.env.CHROME_GPU_FLAGS ?? SOFTWARE_WEBGL_FLAGS).split(' '),
      '--disable-background-networking',
      '--disable-component-update',
      ...extraArgs,
    ],
  };
}
