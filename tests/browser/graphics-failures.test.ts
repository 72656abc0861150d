import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { PageOptions } from './support/page.ts';
import { expectPose, expectText, openMap, pressKeys } from './support/page.ts';
import { setQuality } from './support/settings.ts';
import { corruptShaders, MIN_CONTRAST, measureContrast, REAL_WEBGL } from './support/webgl.ts';

const MAZE = ['*****', '*$  *', '*** *', '*****'];
const SWITCH_VIEW = '[title="Switch view"]';

const openMaze = (
  beforeLoad: (page: Page) => unknown,
  options: PageOptions = { hasMedia: false },
) => openMap(MAZE, { ...REAL_WEBGL, ...options }, beforeLoad);

/** Sets `window.contextControl`, and then runs `script`, as soon as the context is created. */
const hookContextCreation = (page: Page, script = '') =>
  page.addInitScript(`{
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      const context = getContext.call(this, kind, options);
      if (kind === 'webgl2') {
        window.contextControl = context.getExtension('WEBGL_lose_context');
        ${script}
      }
      return context;
    };
  }`);

async function expectFallback(page: Page, reason: string) {
  await expectText(page, '#notices', reason);
  await page.waitForSelector('#overhead canvas');
  expect(await page.locator(SWITCH_VIEW).count()).toBe(0);
}

async function expectRecovery(page: Page) {
  await page.waitForSelector(SWITCH_VIEW);
  expect(await page.locator('#notices .error').count()).toBe(0);
  await pressKeys(page, 'm');
  await page.waitForSelector('#overhead', { state: 'detached' });
  expect(await page.textContent('#notices')).not.toContain('available again');
  await expect.poll(() => measureContrast(page)).toBeGreaterThan(MIN_CONTRAST);
}

test('play continues overhead after a context loss, and a restore offers first person again', async () => {
  const page = await openMaze(hookContextCreation);
  await pressKeys(page, 'ArrowUp');
  await expectPose(page, '3,2 north');
  await page.evaluate('contextControl.loseContext()');
  await expectFallback(page, 'stopped WebGL');
  await pressKeys(page, 'm', 'a');
  await expectPose(page, '2,2 west');
  await expectFallback(page, 'stopped WebGL');

  await page.evaluate('contextControl.restoreContext()');
  await expectText(page, '#notices', 'available again');
  await expectRecovery(page);
});

test('a context that is lost before the first frame can be restored later', async () => {
  const page = await openMaze((blankPage) =>
    hookContextCreation(blankPage, 'queueMicrotask(() => contextControl.loseContext())'),
  );
  await expectFallback(page, 'stopped WebGL');
  await page.waitForLoadState('networkidle');
  await page.evaluate('contextControl.restoreContext()');
  await expectRecovery(page);
});

test('a context that is already lost when it is created counts as no WebGL', async () => {
  const page = await openMaze((blankPage) =>
    hookContextCreation(blankPage, 'contextControl.loseContext()'),
  );
  await expectFallback(page, 'could not start WebGL');
});

test('a link error in a program that loads late is reported, and play continues overhead', async () => {
  const page = await openMaze(
    (blankPage) => corruptShaders(blankPage, /SHADER_NAME transparent_decor/),
    {},
  );
  await expectFallback(page, 'could not compile a shader');
  await pressKeys(page, 'w', 'a', 'a');
  await expectText(page, '#collected', '1 / 1');
});

test('a link error at High is reported each time it is chosen, and Low recovers', async () => {
  const page = await openMaze(
    (blankPage) => corruptShaders(blankPage, /SHADER_NAME stone/, /#define HIGH_QUALITY/),
    { settings: { quality: 'low' } },
  );
  for (let attempt = 0; attempt < 2; attempt++) {
    await setQuality(page, 'high');
    await expectFallback(page, 'could not compile a shader');
    await setQuality(page, 'low');
    await expectRecovery(page);
  }
});

test('after a link error in the first frame, play continues overhead at any quality that fails too', async () => {
  const page = await openMaze((blankPage) => corruptShaders(blankPage, /SHADER_NAME stone/), {});
  await expectFallback(page, 'could not compile a shader');
  for (const quality of ['low', 'high', 'low']) {
    await setQuality(page, quality);
    await expectFallback(page, 'could not compile a shader');
  }
  await pressKeys(page, 'w', 'a', 'a');
  await expectText(page, '#collected', '1 / 1');
});
