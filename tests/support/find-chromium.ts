import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { installAptPackages, runProgram } from './apt.ts';
import { ROOT } from './files.ts';

const EXECUTABLE_NAMES = [
  'chromium',
  'google-chrome',
  'google-chrome-stable',
  'chromium-browser',
  'chrome',
];
const HEADLESS_SHELL_NAMES = ['chromium-headless-shell', 'chrome-headless-shell'];

/** The path of a Chrome or Chromium, installed now if the machine has none. */
export function ensureChromium() {
  const configuredPath = process.env.CHROME_PATH;
  if (configuredPath && !existsSync(configuredPath))
    throw new Error(`CHROME_PATH names no file: ${configuredPath}`);
  const path = configuredPath || findChromium() || installWithApt() || installWithPlaywright();
  if (path) return path;
  throw new Error('No Chrome or Chromium could be found or installed. Set CHROME_PATH to one.');
}

/** Chromium without its browser UI, which opens a page in under half the CPU time. CHROME_PATH overrides it. */
export function findHeadlessShell() {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH) return undefined;
  return PATH.split(delimiter)
    .flatMap((directory) => HEADLESS_SHELL_NAMES.map((name) => join(directory, name)))
    .find((path) => existsSync(path));
}

function findChromium() {
  const { PATH = '', HOME = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const pathCandidates = PATH.split(delimiter).flatMap((directory) =>
    EXECUTABLE_NAMES.map((name) => join(directory, name)),
  );
  const macCandidates = ['/Applications', join(HOME, 'Applications')].flatMap((directory) =>
    ['Google Chrome', 'Chromium'].map((app) => `${directory}/${app}.app/Contents/MacOS/${app}`),
  );
  const windowsCandidates = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].flatMap(
    (directory) => (directory ? [join(directory, 'Google/Chrome/Application/chrome.exe')] : []),
  );
  const linuxCandidates = ['/usr/bin/chromium', '/opt/google/chrome/chrome', '/snap/bin/chromium'];
  return [
    ...pathCandidates,
    ...macCandidates,
    ...windowsCandidates,
    ...linuxCandidates,
    chromium.executablePath(),
  ].find(isRunnable);
}

function isRunnable(path: string) {
  if (!existsSync(path)) return false;
  // Ubuntu's chromium-browser is a stub that fails unless its snap is installed.
  return process.platform !== 'linux' || spawnSync(path, ['--version']).status === 0;
}

function installWithApt() {
  installAptPackages(['chromium', 'chromium-headless-shell']);
  return findChromium();
}

function installWithPlaywright() {
  const cli = join(ROOT, 'node_modules/playwright-core/cli.js');
  runProgram([process.execPath, cli, 'install', '--no-shell', 'chromium']);
  return findChromium();
}
