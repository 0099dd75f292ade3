// Runs the portable parts, and cold starts, in Node or in a browser.

import { build } from 'esbuild';
import { launchBrowser } from '../tests/support/browser.js';
import { ROOT, serve } from '../tests/support/server.js';
import { run } from '../tests/support/shell.js';

/** @typedef {'node' | import('../tests/support/browser.js').BrowserName} HostName */

/**
 * @typedef {object} Host
 * @property {HostName} name
 * @property {string} version
 * @property {(part: string, source?: string) => Promise<import('./measure.js').Row[]>} runPart
 * @property {(system: string, text: string) => Promise<number>} startCold Times an import and a first summary.
 * @property {() => Promise<void>} close
 */

// Browsers give finer timers to isolated pages.
const HEADERS = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

/** Source for a promise of a function that summarizes. @param {string} system */
const loaderOf = (system) =>
  system === 'nextsum' ? "import('nextsum').then(({ summarize }) => summarize)" : `PEERS['${system}'].load()`;

/** @param {HostName} name @returns {Promise<Host>} */
export async function openHost(name) {
  return name === 'node' ? openNode() : openBrowser(name);
}

/** @returns {Host} */
function openNode() {
  /** @param {string} script @param {string} input */
  const evaluate = async (script, input) => {
    const start = "import fs from 'node:fs'; const input = fs.readFileSync(0, 'utf8');";
    return JSON.parse(run('node', ['--expose-gc', '--input-type=module', '--eval', start + script], { input }));
  };
  return {
    name: 'node',
    version: process.version,
    runPart: (part, source = '') =>
      evaluate(
        `import { runPart } from './benches/portable.js';
        console.log(JSON.stringify(await runPart('${part}', input, fs.promises.readFile)));`,
        source,
      ),
    startCold: (system, text) =>
      evaluate(
        `import { PEERS } from './benches/peers/index.js';
        const start = performance.now();
        (await ${loaderOf(system)})(input);
        const elapsed = performance.now() - start;
        console.log(elapsed);`,
        text,
      ),
    close: async () => {},
  };
}

/** @param {import('../tests/support/browser.js').BrowserName} name @returns {Promise<Host>} */
async function openBrowser(name) {
  const contents = `export { runPart } from './benches/portable.js';`;
  const cold = `export { PEERS } from './benches/peers/index.js'; export const load = () => ${loaderOf('nextsum')};`;
  const pages = { ...(await bundle('parts', contents)), ...(await bundle('cold', cold)) };
  const browser = await launchBrowser(name);
  /** @template Result @param {(page: import('playwright-core').Page) => Promise<Result>} work */
  const inNewPage = async (work) => {
    // A new port is a new origin, with nothing cached or compiled.
    const server = await serve(ROOT, { pages, headers: HEADERS });
    const page = await browser.newPage();
    await page.goto(server.url);
    return work(page).finally(() => page.close().then(server.close));
  };
  return {
    name,
    version: browser.version(),
    runPart: (part, source) =>
      inNewPage((page) =>
        page.evaluate(
          async ({ url, part, source }) => {
            const read = async (/** @type {string} */ path) => new Uint8Array(await (await fetch(path)).arrayBuffer());
            return (await import(url)).runPart(part, source, read);
          },
          { url: '/parts/stdin.js', part, source },
        ),
      ),
    startCold: (system, text) =>
      inNewPage((page) =>
        page.evaluate(
          async ({ url, system, text }) => {
            const { PEERS, load } = await import(url);
            const start = performance.now();
            (await (PEERS[system]?.load ?? load)())(text);
            return performance.now() - start;
          },
          { url: '/cold/stdin.js', system, text },
        ),
      ),
    close: () => browser.close(),
  };
}

/** Bundles for browsers, with each `import()` as its own file. @param {string} folder @param {string} contents */
async function bundle(folder, contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    outdir: `/${folder}`,
    external: ['node-summarizer'],
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return Object.fromEntries(outputFiles.map(({ path, contents }) => [path, contents]));
}
