// A whole program that gives the summary on show, and a way to install the package.

import { byId, element } from '../dom.js';
import { copyOnClick } from './copying.js';

/**
 * @typedef {import('../desk.js').Page} Page
 *
 * @typedef {object} Request
 * @property {import('../engine.js').View} view
 * @property {Page[]} pages
 * @property {import('../engine.js').Options} options
 * @property {string | undefined} model The name of its file.
 *
 * @typedef {{ imports: string[], bytes(name: string): string, text(name: string): string }} Runtime
 */

/** @type {Record<string, Runtime>} How each reads a file. */
const RUNTIMES = {
  node: {
    imports: ["import { readFile } from 'node:fs/promises';"],
    bytes: (name) => `await readFile(${name})`,
    text: (name) => `await readFile(${name}, 'utf8')`,
  },
  browser: {
    imports: [],
    bytes: (name) => `await (await fetch(${name})).arrayBuffer()`,
    text: (name) => `await (await fetch(${name})).text()`,
  },
};

const code = byId('code', HTMLElement);
const runtime = byId('runtime', HTMLSelectElement);

/** @type {Request | undefined} */
let request;

/** @param {unknown} value */
function literal(value) {
  const json = JSON.stringify(value);
  return /^"[^'\\]*"$/.test(json) ? `'${value}'` : json;
}

/**
 * @param {Page} page
 * @param {string} [otherwise] For a text that was typed.
 */
const fileOf = ({ file, sample }, otherwise = 'document.txt') => literal(file ?? sample ?? otherwise);

/**
 * @param {Page[]} pages
 * @param {Runtime} runtime
 * @param {boolean} usesReader
 */
function readingLines(pages, { bytes, text }, usesReader) {
  if (!usesReader) return [`const text = ${text(fileOf(pages[0]))};`];
  const read = `const read = async (name) => readDocument(${bytes('name')}, name);`;
  if (pages.length === 1) return [read, `const { text } = await read(${fileOf(pages[0])});`];
  const items = pages.map((page, at) => {
    const reading = `await read(${fileOf(page, `document-${at + 1}.txt`)})`;
    return page.picked ? `  { ...(${reading}), format: ${literal(page.format)} },` : `  ${reading},`;
  });
  return [read, 'const documents = [', ...items, '];'];
}

/**
 * @param {Request} request
 * @param {Runtime} runtime
 */
function write({ view, pages, options, model }, runtime) {
  const only = pages.length === 1 ? pages[0] : undefined;
  const usesReader = !only || only.file !== undefined;
  const settings = Object.entries({ format: only?.format, title: only?.title, ...options })
    .filter(([name, value]) => value !== undefined && !(name === 'format' && value === 'text'))
    .map(([name, value]) => `${name}: ${literal(value)}`)
    .concat(model ? 'model' : []);
  const listed = settings.length > 1 ? `\n  ${settings.join(',\n  ')},\n` : ` ${settings.join()} `;
  const name = only ? { points: 'summarize', line: 'describe', outline: 'outline' }[view] : 'summarizeMany';
  const call = `${name}(${only ? 'text' : 'documents'}${settings.length > 0 ? `, {${listed}}` : ''})`;
  const printing =
    view === 'outline'
      ? [`const sections = ${call};`, 'for (const { heading, summary } of sections) {'].concat(
          '  console.log(heading);',
          '  console.log(summary.text);',
          '}',
        )
      : [`const summary = ${call};`, 'console.log(summary.text);'];

  return [
    ...runtime.imports,
    `import { ${model ? `loadModel, ${name}` : name} } from 'nextsum';`,
    ...(usesReader ? ["import { readDocument } from 'nextsum/files';"] : []),
    '',
    ...(model ? [`const model = loadModel(${runtime.bytes(literal(model))});`] : []),
    ...readingLines(pages, runtime, usesReader),
    ...printing,
  ].join('\n');
}

function render() {
  if (!request) return;
  // Splitting on a group puts what it matched at the odd places.
  const pieces = write(request, RUNTIMES[runtime.value]).split(
    /('[^']*'|"(?:[^"\\]|\\.)*"|\b(?:import|from|const|async|await|for|of)\b)/,
  );
  const classOf = (/** @type {string} */ piece) => (/^\w/.test(piece) ? 'keyword' : 'string');
  code.replaceChildren(
    ...pieces.map((piece, at) => (at % 2 ? element('span', { className: classOf(piece) }, piece) : piece)),
  );
}

/** @param {Request} shown */
export function showCode(shown) {
  request = shown;
  render();
}

// The package is not on the npm registry, so the site holds it.
const install = byId('install', HTMLElement);
install.textContent = `npm install ${new URL('nextsum.tgz', location.href)}`;
copyOnClick(byId('copy-install', HTMLButtonElement), () => install.textContent);
copyOnClick(byId('copy-code', HTMLButtonElement), () => code.textContent);
runtime.addEventListener('change', render);
