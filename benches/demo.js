// The demo's speed in Chromium: the first summary on a slow line and CPU, and the longest pauses with a book open.
// Usage: node benches/demo.js [RUNS]

import { serve } from '../scripts/demo/server.js';
import { pageFiles, withOfflineList } from '../scripts/demo/site.js';
import { book } from '../tests/demo/fixtures.js';
import { partsOf, sample } from '../tests/demo/visit.js';
import { launchBrowser } from '../tests/support/browser.js';

const RUNS = Number(process.argv[2] ?? 7);
const LINE = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const CPU_SLOWDOWN = 4;

const files = withOfflineList(await pageFiles(), new Map());
const server = await serve((path) => files.get(path));
const browser = await launchBrowser();

/**
 * From the start of navigation to the frame that shows the summary, with nothing cached.
 * @param {import('playwright-core').Page} page
 */
async function firstSummary(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', LINE);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(() => {
    const shown = new Promise((resolve) => {
      const look = () => (document.querySelector('#summary li') ? setTimeout(resolve) : requestAnimationFrame(look));
      look();
    });
    Reflect.set(
      window,
      'shownAt',
      shown.then(() => performance.now()),
    );
  });
  await page.goto(server.url, { waitUntil: 'commit' });
  const shownAt = await page.evaluate(() => Reflect.get(window, 'shownAt'));
  return { 'first summary, throttled': shownAt };
}

/**
 * The longest gap between two frames while something is done.
 * @param {import('playwright-core').Page} page
 * @param {() => Promise<unknown>} action
 */
async function longestPause(page, action) {
  const watch = await page.evaluateHandle(() => {
    const state = { last: performance.now(), longest: 0 };
    const tick = () => {
      state.longest = Math.max(state.longest, performance.now() - state.last);
      state.last = performance.now();
      requestAnimationFrame(tick);
    };
    tick();
    return state;
  });
  await action();
  await page.waitForTimeout(1500);
  return watch.evaluate(({ longest }) => longest);
}

/** @param {import('playwright-core').Page} page */
async function withBook(page) {
  const { settled } = partsOf(page);
  const text = book(sample('paper.txt'), 100_000);
  await page.goto(server.url);
  await settled();
  await page.locator('#stepper').waitFor();
  // Made inside the page beforehand, since Playwright's own way of passing a file would be the longest pause.
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'book.txt'));
    return transfer;
  }, text);
  const opening = await longestPause(page, () => page.dispatchEvent('main', 'drop', { dataTransfer }));
  const entering = await longestPause(page, () => page.focus('#document'));
  const typing = await longestPause(page, () => page.keyboard.type('A new first line. ', { delay: 150 }));
  return {
    'longest pause, opening 100,000 words': opening,
    'longest pause, first entering them': entering,
    'longest pause, typing in them': typing,
  };
}

/** @type {Record<string, number[]>} */
const times = {};
for (const measure of [firstSummary, withBook]) {
  for (let run = 0; run < RUNS; run += 1) {
    const page = await browser.newPage();
    // Opening a profile, and closing the last, keeps the browser busy for a moment.
    await page.waitForTimeout(1000);
    for (const [name, time] of Object.entries(await measure(page))) (times[name] ??= []).push(Math.round(time));
    await page.close();
  }
}
for (const [name, runs] of Object.entries(times)) {
  runs.sort((a, b) => a - b);
  console.log(`${name}: ${runs[runs.length >> 1]} ms (median of ${runs.length}; ${runs[0]} to ${runs.at(-1)})`);
}
await browser.close();
server.close();
