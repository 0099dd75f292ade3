import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { summarize } from 'nextsum';
import { createConsumer, IMPORT_MAP } from '../support/consumer.js';
import { serve } from '../support/server.js';
import { run } from '../support/shell.js';
import { APP, expected, expectedFiles, FILES_APP, text, tool, TOOLS } from './app.js';
import { startDaemon } from './daemon.js';
import { startBrowsers } from './pages.js';

/** The app, with the two entries that only a page can use. @param {string} wasmUrl source that defines `wasmUrl` */
const script = (wasmUrl) => `${APP.esm}
  ${FILES_APP}
  import { summarizeElement } from 'nextsum/dom';
  import * as slim from 'nextsum/slim';
  ${wasmUrl}
  Promise.all([runApp(), readFiles(), slim.init(wasmUrl)]).then(([result, files]) => {
    result.files = files;
    const article = document.querySelector('article');
    result.slim = slim.summarize(${JSON.stringify(text)});
    result.dom = summarizeElement(article).text;
    document.querySelector('output').textContent = JSON.stringify(result);
  });`;

const article = `<article><p>${text.replaceAll('\n\n', '<p>')}</article>`;

/** @param {string} source @param {string} [head] */
const page = (source, head = '') =>
  `<!doctype html><meta charset="utf-8">${head}<script type="module" src="${source}"></script>${article}<output></output>`;

const cwd = createConsumer({
  'plain.js': script("const wasmUrl = import.meta.resolve('nextsum/nextsum.wasm');"),
  'esbuild.js': script("import wasmUrl from 'nextsum/nextsum.wasm';"),
  'webpack.js': script("const wasmUrl = new URL('nextsum/nextsum.wasm', import.meta.url);"),
  'vite.js': script("import wasmUrl from 'nextsum/nextsum.wasm?url';"),
  'index.html': page('/vite.js'),
});

const WEBPACK = `require(${JSON.stringify(join(TOOLS, 'webpack'))})(
  { mode: 'production', entry: './webpack.js', output: { path: process.cwd() + '/webpack' }, performance: false },
  (error, stats) => {
    if (error || stats.hasErrors() || stats.hasWarnings()) throw error ?? new Error(stats.toString());
  })`;

const HOSTS = {
  'a plain module script': () =>
    serve(cwd, {
      pages: { '/': page('/plain.js', IMPORT_MAP) },
    }),
  esbuild() {
    const settings = { absWorkingDir: cwd, entryPoints: ['esbuild.js'], bundle: true, outdir: 'esbuild' };
    assert.deepEqual(buildSync({ ...settings, format: 'esm', loader: { '.wasm': 'file' } }).warnings, []);
    return serve(join(cwd, 'esbuild'), { pages: { '/': page('/esbuild.js') } });
  },
  webpack() {
    run('node', ['--input-type=commonjs', '--eval', WEBPACK], { cwd });
    return serve(join(cwd, 'webpack'), { pages: { '/': page('/main.js') } });
  },
  'vite build'() {
    run(tool('vite'), ['build'], { cwd });
    return serve(join(cwd, 'dist'), { pages: { '/': readFileSync(join(cwd, 'dist/index.html')) } });
  },
  'vite dev': () => startDaemon(tool('vite'), ['--host', '127.0.0.1'], cwd, /127\.0\.0\.1:(\d+)/),
};

const testInBrowsers = await startBrowsers();
for (const [name, host] of Object.entries(HOSTS)) {
  testInBrowsers(name, host, async (page) => {
    const result = JSON.parse((await page.locator('output:not(:empty)').textContent()) ?? '');
    assert.deepEqual(result, {
      ...expected,
      files: expectedFiles,
      slim: expected.main,
      dom: summarize(article, { format: 'html' }).text,
    });
  });
}

test('a bundle holds only the entries that it uses, and the wasm at most once', () => {
  /** @param {string} contents */
  const bundle = (contents) =>
    buildSync({ stdin: { contents, resolveDir: cwd }, bundle: true, format: 'esm', write: false }).outputFiles[0].text;
  const spelledWasm = /[^\s"']{5000}/.exec(readFileSync(`${cwd}/node_modules/nextsum/pkg/core.js`, 'utf8'))?.[0] ?? '';
  /** @param {string} code */
  const wasmCopies = (code) => code.split(spelledWasm).length - 1;
  const main = bundle("export { summarize } from 'nextsum';");
  assert.equal(wasmCopies(main), 1);
  assert.doesNotMatch(main, /new Worker|key-points|::highlight|compileStreaming/);
  assert.equal(wasmCopies(bundle("export * from 'nextsum/slim';")), 0);
  assert.equal(wasmCopies(bundle(`${APP.esm}\nexport { runApp }; export * from 'nextsum/dom';`)), 1);
  assert.equal(bundle("import { summarize } from 'nextsum';"), '');
});
