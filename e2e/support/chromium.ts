import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const SHELL = 'chromium-headless-shell';
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function onPath(command: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));
}

function findChromium(): string | undefined {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH names ${chosen}, which does not exist.`);
  return chosen || [...COMMANDS.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

function succeeds(...[command = '', ...args]: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: ['ignore', 'ignore', 'inherit'], env }).status === 0;
}

/** Installs a browser if there is none: Debian's package where that is allowed, else Playwright's download. */
export function setup(): void {
  if (findChromium()) return;
  console.log('Installing Chromium for the browser tests…');
  const apt = process.getuid?.() === 0 ? ['apt-get', '-qq'] : ['sudo', '-n', 'apt-get', '-qq'];
  if (existsSync('/etc/debian_version') && succeeds(...apt, 'update'))
    succeeds(...apt, 'install', '-y', 'chromium', SHELL);
  if (!findChromium())
    succeeds(process.execPath, 'node_modules/playwright-core/cli.js', 'install', 'chromium');
  if (!findChromium())
    throw new Error('No browser could be installed. Install Chrome, or set CHROMIUM_PATH.');
}

export function launchChromium(executablePath = findChromium()): Promise<Browser> {
  const env = { ...process.env, FONTCONFIG_FILE: join(import.meta.dirname, 'fonts.conf') };
  return chromium.launch({ executablePath, args: QUIET, env });
}

/** The same engine without the browser's own windows, where it is installed. It opens a page in half the time. */
export function launchShell(): Promise<Browser> {
  return launchChromium(process.env.CHROMIUM_PATH ? undefined : onPath(SHELL).find(existsSync));
}
