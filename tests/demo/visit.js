// A visit to the demo, hosted under a sub-path. Every visit also checks that nothing went wrong out of sight.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before } from 'node:test';

import { serve } from '../../scripts/demo/server.js';
import { pageFiles, readerFiles, withOfflineList } from '../../scripts/demo/site.js';
import { launchBrowser } from '../support/browser.js';

/** @typedef {import('playwright-core').Page} Page */

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

const readers = await readerFiles();
const files = withOfflineList(await pageFiles(), readers);

/** @param {string} name */
export const sample = (name) => readFileSync(new URL(`../../www/samples/${name}`, import.meta.url), 'utf8');

/** @param {{ sentences: { text: string }[] }} summary */
export const textsOf = (summary) => summary.sentences.map(({ text }) => text);

/** @param {Record<string, string | Buffer>} files */
export const asPayloads = (files) =>
  Object.entries(files).map(([name, data]) => ({ name, mimeType: '', buffer: Buffer.from(data) }));

export const PHONE = { viewport: { width: 360, height: 740 } };
export const WITH_CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/**
 * Whether the first line of a part is on the screen, and within every box that scrolls it.
 * @param {import('playwright-core').Locator} part
 */
export const isInView = (part) =>
  part.evaluate((node) => {
    const top = node.getClientRects()[0].top;
    const box = node.parentElement?.closest('#scroller, #summary, #so-far')?.getBoundingClientRect();
    return top >= Math.max(0, box?.top ?? 0) && top + 16 <= Math.min(innerHeight, box?.bottom ?? Infinity);
  });

/**
 * The page's parts, found as a screen reader finds them.
 * @param {Page} page
 */
export function partsOf(page) {
  const summary = page.getByRole('region', { name: 'Summary' });
  /** @param {string} name */
  const button = (name) => page.getByRole('button', { name, exact: true });
  const settled = () => page.locator('#summary[aria-busy=false]').waitFor({ state: 'attached' });
  const opened = async () => {
    await page.getByText(/^Reading .*…$/).waitFor({ state: 'detached' });
    await settled();
  };
  return {
    page,
    summary,
    button,
    settled,
    editor: page.getByRole('textbox', { name: 'Document' }),
    count: page.getByRole('spinbutton', { name: 'Exactly' }),
    limit: page.getByRole('spinbutton', { name: 'At most' }),
    query: page.getByRole('searchbox', { name: 'Query' }),
    format: page.getByRole('combobox', { name: 'Format' }),

    async sentences() {
      await settled();
      return summary.getByRole('listitem').getByRole('button').allTextContents();
    },

    /** @param {string} name */
    async openSample(name) {
      await button(name).click();
      await page.getByRole('button', { name, exact: true, pressed: true }).waitFor();
      await settled();
    },

    /** @param {Record<string, string | Buffer>} files */
    async openFiles(files, label = 'Open files') {
      await page.getByLabel(label).setInputFiles(asPayloads(files));
      await opened();
    },

    /**
     * Drags files over the page, and lets go of them on whatever is then on top at the middle of `target`.
     * @param {Record<string, string | Buffer>} files
     */
    async drop(files, target = '#drop-main') {
      const contents = Object.entries(files).map(([name, data]) => [name, Buffer.from(data).toString('base64')]);
      await page.evaluate(
        ({ contents, target }) => {
          const dataTransfer = new DataTransfer();
          for (const [name, data] of contents) {
            dataTransfer.items.add(new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], name));
          }
          const init = { dataTransfer, bubbles: true, cancelable: true };
          document.body.dispatchEvent(new DragEvent('dragover', init));
          const { x, y, width, height } = document.querySelector(target)?.getBoundingClientRect() ?? new DOMRect();
          document.elementFromPoint(x + width / 2, y + height / 2)?.dispatchEvent(new DragEvent('drop', init));
        },
        { contents, target },
      );
      await opened();
    },

    /**
     * Puts text on the real clipboard, and leaves nothing in focus.
     * @param {string} text
     */
    async copy(text) {
      const field = await page.evaluateHandle((value) => {
        const field = document.body.appendChild(Object.assign(document.createElement('textarea'), { value }));
        field.focus({ preventScroll: true });
        field.select();
        return field;
      }, text);
      await page.keyboard.press('ControlOrMeta+c');
      await field.evaluate((field) => field.remove());
    },

    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
  };
}

/**
 * Starts a browser for the tests of one file, and gives the function that opens the page in a fresh profile.
 * @param {import('../support/browser.js').BrowserName} [name]
 */
export function visitor(name) {
  /** @type {import('playwright-core').Browser} */
  let browser;
  before(async () => {
    browser = await launchBrowser(name);
  });
  after(() => browser.close());

  /**
   * @param {import('node:test').TestContext} test
   * @param {import('playwright-core').BrowserContextOptions} [options]
   */
  return async function visit(test, options = {}) {
    /** @type {{ files: Map<string, Buffer>, readers: Map<string, Buffer | Promise<Buffer>> }} */
    const host = { files, readers };
    /** @type {string[]} */
    const served = [];
    const find = (/** @type {string} */ path) => {
      served.push(path);
      return host.files.get(path) ?? host.readers.get(path);
    };
    const server = await serve(find, { base: '/tools/nextsum/' });
    const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
    context.setDefaultTimeout(PATIENCE_MS);

    /** @type {string[]} */
    const faults = [];
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    context.on('request', (request) => {
      const plain = request.method() === 'GET' && !request.url().includes('?');
      if (
        !plain ||
        !request
          .url()
          .replace(/^blob:.*/, server.url)
          .startsWith(server.url)
      )
        faults.push(`${request.method()} ${request.url()}`);
    });
    test.after(async () => {
      await context.close();
      server.close();
      assert.deepEqual(faults, []);
    });

    const parts = partsOf(await context.newPage());
    await parts.page.goto(server.url);
    await parts.settled();
    return { ...parts, browser, host, served, server };
  };
}

/**
 * Holds once the page has caught up, for views that follow the summary.
 * @param {() => Promise<unknown>} read
 * @param {unknown} expected
 */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
}
