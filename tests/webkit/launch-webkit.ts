// Playwright cannot drive a distribution's WebKitGTK, so this speaks W3C WebDriver to it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import retry from 'p-retry';
import { installAptPackages } from '../support/apt.ts';
import { createTempDirectory } from '../support/files.ts';

const REQUIRED_PROGRAMS = ['WebKitWebDriver', 'xvfb-run', 'xauth'];
const APT_PACKAGES = ['webkit2gtk-driver', 'xvfb', 'xauth', 'libgl1-mesa-dri'];
const POLL_OPTIONS = { retries: Infinity, factor: 1, minTimeout: 250, maxRetryTime: 60_000 };
/** WebDriver's code points for the keys that type no character. */
const KEY_VALUES = {
  Enter: '\uE006',
  Escape: '\uE00C',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

function listMissingPrograms() {
  const directories = (process.env.PATH ?? '').split(delimiter);
  return REQUIRED_PROGRAMS.filter(
    (name) => !directories.some((directory) => existsSync(join(directory, name))),
  );
}

/** Installs WebKitGTK's driver and Xvfb if they are missing, and throws if they still are. */
export function ensureWebkit() {
  if (listMissingPrograms().length > 0) installAptPackages(APT_PACKAGES);
  const missingNames = listMissingPrograms();
  if (missingNames.length > 0)
    throw new Error(
      `Not on PATH: ${missingNames.join(', ')}. On Debian or Ubuntu, install ${APT_PACKAGES.join(' ')}.`,
    );
}

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKitGTK with an empty profile, on an X server of its own. */
export async function launchWebkit() {
  const port = await findFreePort();
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { PATH: process.env.PATH, HOME: createTempDirectory() },
  });
  driver.unref();
  // The process group includes the X server and the browser.
  process.on('exit', () => driver.exitCode === null && process.kill(-(driver.pid as number)));
  process.once('SIGINT', () => process.exit(130));

  async function sendRequest(path: string, body?: object) {
    const init = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await retry(() => sendRequest('status'), POLL_OPTIONS);
  const { sessionId } = await sendRequest('session', { capabilities: {} });
  const sendCommand = (path: string, body?: object) =>
    sendRequest(`session/${sessionId}/${path}`, body);
  const evaluate = (expression: string) =>
    sendCommand('execute/sync', { script: `return ${expression}`, args: [] });

  /** Waits until `expression` is truthy in the page, and returns its value. */
  const waitUntil = (expression: string) =>
    retry(async () => {
      const value = await evaluate(expression);
      if (!value) throw new Error(`Timed out waiting for ${expression}`);
      return value;
    }, POLL_OPTIONS);

  return {
    sendCommand,
    evaluate,
    waitUntil,
    async click(selector: string) {
      const element = await waitUntil(`document.querySelector(${JSON.stringify(selector)})`);
      await sendCommand(`element/${Object.values(element)[0]}/click`, {});
    },
    pressKeys(...keys: string[]) {
      const actions = keys.flatMap((key) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value: KEY_VALUES[key] ?? key })),
      );
      return sendCommand('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
  };
}
