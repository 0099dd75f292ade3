import { after, test } from 'node:test';
import { launchBrowser } from '../support/browser.js';

export const BROWSERS = /** @type {const} */ (['chromium', 'firefox']);

/**
 * Starts both browsers, and returns a function that adds a test for each. Await this before adding any test, since
 * Node runs `after` as soon as the tests added so far are done.
 */
export async function startBrowsers() {
  const browsers = await Promise.all(BROWSERS.map((name) => launchBrowser(name)));
  after(() => Promise.all(browsers.map((browser) => browser.close())));
  /**
   * Serves a site once, and checks its page in each browser.
   * @param {string} name
   * @param {() => Promise<{ url: string, close(): void }>} host
   * @param {(page: import('playwright-core').Page) => Promise<void>} check
   */
  return (name, host, check) =>
    test(name, async (t) => {
      const site = await host();
      t.after(() => site.close());
      for (const [at, browser] of browsers.entries()) {
        await t.test(BROWSERS[at], async () => {
          const page = await browser.newPage();
          page.setDefaultTimeout(90_000);
          page.on('pageerror', (error) => t.diagnostic(String(error)));
          await page.goto(site.url);
          await check(page).finally(() => page.close());
        });
      }
    });
}
