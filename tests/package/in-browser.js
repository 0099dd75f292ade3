// The entries as a page loads them, with no bundler.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import * as nextsum from 'nextsum';
import { launchBrowser } from '../support/browser.js';
import { perform, variedCalls } from '../support/calls.js';
import { prose } from '../support/prose.js';
import { serve } from '../support/server.js';

const text = prose(500);
const expected = nextsum.summarize(text);

/** @param {import('../support/browser.js').BrowserName} name */
export async function testEntriesIn(name) {
  const browser = await launchBrowser(name);
  after(() => browser.close());

  /**
   * Runs `body` as a module script on a new page, and returns what it passes to `report`.
   * @param {string} body @param {Record<string, string>} [headers]
   */
  async function runPage(body, headers) {
    const script = `const text = ${JSON.stringify(text)};
      const report = (value) => (document.body.textContent = JSON.stringify(value));
      try { ${body} } catch (error) { report(String(error)); }`;
    const page = '<!doctype html><script type="module" src="/main.js"></script><body></body>';
    const server = await serve(undefined, { pages: { '/': page, '/main.js': script }, headers });
    const tab = await browser.newPage();
    try {
      await tab.goto(server.url);
      return JSON.parse((await tab.locator('body:not(:empty)').textContent({ timeout: 120_000 })) ?? '');
    } finally {
      await tab.close();
      server.close();
    }
  }

  test(`${name} gives Node's results from every entry`, async () => {
    const results = await runPage(`
      const { perform, variedCalls } = await import('/tests/support/calls.js');
      const entries = await Promise.all(['index', 'slim', 'worker'].map((entry) => import('/pkg/' + entry + '.js')));
      await entries[1].init('/pkg/nextsum.wasm');
      report(await Promise.all(entries.map((entry) => Promise.all(variedCalls(12).map((call) => perform(entry, call))))));`);
    const inNode = variedCalls(12).map((call) => perform(nextsum, call));
    assert.deepEqual(results, [inNode, inNode, inNode]);
  });

  test(`${name} aborts the worker and goes on, under a policy that allows no network and no blobs`, async () => {
    const script = `
      const { summarize } = await import('/pkg/worker.js');
      const first = await summarize(text);
      const controller = new AbortController();
      const aborted = summarize(text.repeat(500), { signal: controller.signal }).catch((error) => error.name);
      controller.abort();
      report([first, await aborted, await summarize(text)]);`;
    const policy = { 'content-security-policy': "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'" };
    assert.deepEqual(await runPage(script, policy), [expected, 'AbortError', expected]);
  });

  test(`${name} runs the worker when the package comes from another origin`, async () => {
    const host = await serve(undefined, { headers: { 'access-control-allow-origin': '*' } });
    const script = `report(await (await import('${host.url}/pkg/worker.js')).summarize(text));`;
    assert.deepEqual(await runPage(script).finally(host.close), expected);
  });

  test(`${name} names the directive that a policy lacks`, async () => {
    const script = `report((await import('/pkg/index.js')).summarize(text));`;
    assert.match(await runPage(script, { 'content-security-policy': "script-src 'self'" }), /'wasm-unsafe-eval'/);
  });

  test(`${name} streams from the Summarizer, with real progress events`, async () => {
    const script = `
      const { Summarizer } = await import('/pkg/summarizer.js');
      const events = [];
      const monitor = (target) => (target.ondownloadprogress = (event) => events.push(event instanceof ProgressEvent));
      const stream = (await Summarizer.create({ type: 'tldr', length: 'medium', monitor })).summarizeStreaming(text);
      report([events, await new Response(stream.pipeThrough(new TextEncoderStream())).text()]);`;
    assert.deepEqual(await runPage(script), [[true, true], nextsum.summarize(text, { sentences: 3 }).text]);
  });
}
