// Every example in docs/recipes.md, as it is printed there.

import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { describe, summarize } from 'nextsum';
import { chromium, firefox } from 'playwright-core';
import { launchOptions } from '../support/browser.js';
import { createConsumer } from '../support/consumer.js';
import { readExamples } from '../support/examples.js';
import { prose, toHtml, toMarkdown } from '../support/prose.js';
import { serve } from '../support/server.js';
import { run, scratchFolder } from '../support/shell.js';
import { expected, text, tool, TOOLS } from './app.js';
import { startDaemon } from './daemon.js';
import { BROWSERS, startBrowsers } from './pages.js';

const FILE_NAMES = [
  'react.jsx',
  'site.js',
  'edge.js',
  'extension/manifest.json',
  'background.js',
  'extension/content.js',
  'prompt.js',
];
const examples = readExamples('docs/recipes.md');
assert.equal(examples.length, FILE_NAMES.length, 'every recipe needs a name and a test here');

const cwd = createConsumer({
  ...Object.fromEntries(FILE_NAMES.map((name, at) => [name, examples[at].code])),
  'posts/first.md': toMarkdown(text),
  'main.jsx': `import { StrictMode } from 'react';
    import { createRoot } from 'react-dom/client';
    import { KeyPoints } from './react.jsx';
    const app = <StrictMode><KeyPoints text={${JSON.stringify(text)}} /></StrictMode>;
    createRoot(document.querySelector('main')).render(app);`,
  'workerd/config.capnp': `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [(name = "main", worker = (compatibilityDate = "2025-01-01", modules = [
        (name = "edge.js", esModule = embed "edge.js"), (name = "nextsum.wasm", wasm = embed "nextsum.wasm")]))],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")]);`,
});

/** @param {string} entry @param {string} outdir @param {import('esbuild').BuildOptions} [options] */
function bundle(entry, outdir, options) {
  buildSync({ absWorkingDir: cwd, entryPoints: [entry], outdir, bundle: true, format: 'esm', ...options });
}

const testInBrowsers = await startBrowsers();

test('descriptions for a static site', () => {
  run('node', ['site.js'], { cwd });
  const description = describe(toMarkdown(text), { format: 'markdown' }).text;
  assert.deepEqual(JSON.parse(readFileSync(join(cwd, 'descriptions.json'), 'utf8')), { 'first.md': description });
});

test('trimming text for a language model', async () => {
  const { buildPrompt } = await import(join(cwd, 'prompt.js'));
  const documents = [prose(3000), `${prose(3000, 2)}\n\nThe lighthouse was painted by its keeper in the spring.`];
  const prompt = buildPrompt('Who painted the lighthouse?', documents, 400);
  assert.match(prompt, /^\[2\] The lighthouse was painted/m);
  const words = prompt.split(/\s+/).length;
  assert.ok(words > 350 && words < 470, `${words} words`);
});

test('an edge worker, in workerd', async (t) => {
  // Wrangler bundles with these conditions, and passes .wasm files through as modules.
  bundle('edge.js', 'workerd', {
    conditions: ['workerd', 'worker', 'browser'],
    loader: { '.wasm': 'copy' },
    assetNames: '[name]',
  });
  const args = ['serve', 'workerd/config.capnp', '--control-fd=1'];
  const { url, close } = await startDaemon(tool('workerd'), args, cwd, /"port":(\d+)/);
  t.after(close);
  assert.deepEqual(await (await fetch(url, { method: 'POST', body: text })).json(), expected.main);
});

for (const name of BROWSERS) {
  test(`a Manifest V3 extension, in ${name}`, async (t) => {
    bundle('background.js', 'extension');
    const extension = join(cwd, 'extension');
    const profile = scratchFolder();
    if (name === 'firefox')
      cpSync(extension, join(profile, 'extensions/summary-first@example.org'), { recursive: true });
    const context = await { chromium, firefox }[name].launchPersistentContext(profile, {
      ...launchOptions(name),
      ...(name === 'chromium'
        ? { args: [`--load-extension=${extension}`], ignoreDefaultArgs: ['--disable-extensions'] }
        : { firefoxUserPrefs: { 'xpinstall.signatures.required': false, 'extensions.autoDisableScopes': 0 } }),
    });
    t.after(() => context.close());
    const server = await serve(cwd, { pages: { '/': toHtml(text) } });
    t.after(server.close);
    const page = await context.newPage();
    // A page that loads before the extension has started gets no content script, and nothing says when it has.
    let shown = null;
    for (let tries = 0; tries < 12 && shown === null; tries++) {
      await page.goto(server.url);
      shown = await page
        .locator('aside')
        .textContent({ timeout: 10_000 })
        .catch(() => null);
    }
    assert.equal(shown, summarize(toHtml(text), { format: 'html' }).text);
  });
}

testInBrowsers(
  'React',
  () => {
    bundle('main.jsx', 'react', { jsx: 'automatic', nodePaths: [TOOLS] });
    return serve(join(cwd, 'react'), { pages: { '/': '<main></main><script type="module" src="/main.js"></script>' } });
  },
  async (page) => {
    await page.locator('li').first().waitFor();
    assert.equal((await page.locator('li').allTextContents()).join(' '), expected.main.text);
  },
);
