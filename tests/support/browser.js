// Real browsers for tests and benchmarks, both behind Playwright's interface.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';

/** @typedef {'chromium' | 'firefox'} BrowserName */

const COMMANDS = {
  chromium: ['chromium', 'chromium-browser', 'google-chrome'],
  firefox: ['firefox-esr', 'firefox'],
};

/**
 * The browser named by $CHROMIUM or $FIREFOX, else the one on the PATH, else the Chromium that Playwright installed.
 * @param {BrowserName} name
 */
export function findBrowser(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const places = COMMANDS[name].flatMap((command) => folders.map((folder) => join(folder, command)));
  if (name === 'chromium') places.push(chromium.executablePath());
  return process.env[name.toUpperCase()] ?? places.find((place) => existsSync(place));
}

/**
 * Playwright's options for starting a headless browser that stays off the network.
 * @param {BrowserName} name
 */
export function launchOptions(name) {
  const executablePath = findBrowser(name);
  if (!executablePath) throw new Error(`${name} is not on the PATH: install it, or set $${name.toUpperCase()}`);
  // This channel drives an ordinary Firefox over WebDriver BiDi, where the default needs Playwright's patched build.
  // Playwright 1.66 sends a command that Firefox ESR 153 lacks, so try Firefox before upgrading it.
  if (name === 'firefox') return { executablePath, channel: 'moz-firefox' };
  return { executablePath, args: ['--disable-gpu', '--disable-quic'] };
}

/** @param {BrowserName} [name] */
export function launchBrowser(name = 'chromium') {
  return { chromium, firefox }[name].launch(launchOptions(name));
}
