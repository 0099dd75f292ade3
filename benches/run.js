// `./build.sh bench`. docs/performance.md gives the method.

import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { performNatively } from '../tests/support/native.js';
import { run } from '../tests/support/shell.js';
import { openHost } from './hosts.js';
import { createLibrary, median, race } from './measure.js';
import { PEERS } from './peers/index.js';
import { measureSizes } from './sizes.js';
import { timeWorkloads } from './workloads.js';

/** @typedef {import('./measure.js').Row} Row */

const HOSTS = /** @type {const} */ (['node', 'chromium', 'firefox']);
const COLD_STARTS = 9;

/** @type {Record<string, { about: string, isOptional?: boolean, inHost?: (host: import('./hosts.js').Host) => Promise<Row[]>, once?: () => Row[] | Promise<Row[]> }>} */
const PARTS = {
  peers: { about: 'ms a document, beside the peers' },
  cold: { about: 'ms to import and give a first summary of 700 words', inHost: timeColdStarts },
  width: { about: 'ms for every kind of call' },
  scale: { about: 'time and memory for a very long document' },
  memory: { about: 'memory over 100,000 calls' },
  entries: { about: 'ms through each entry' },
  sizes: { about: 'kB to download', once: measureSizes },
  rust: { about: 'ms for every kind of call to the native crate', once: timeNative },
  cli: { about: 'ms for a whole process', once: timeCommandLine },
  neural: { about: 'ms beside MiniLM under transformers.js, in Node', isOptional: true, once: timeNeural },
};

const USAGE = `Usage: ./build.sh bench [PART...] [--in ${HOSTS.join(',')}] [--text FILE]

Times pkg/ as it is, and prints Markdown tables. With no PART it runs all but neural, which first installs
transformers.js and downloads a model. The default host is node.
--text cuts the documents from FILE, which is plain text with blank lines between paragraphs.

${Object.entries(PARTS)
  .map(([name, { about }]) => `  ${name.padEnd(9)}${about}`)
  .join('\n')}`;

const { values, positionals } = parseArgs({
  options: { in: { type: 'string', default: 'node' }, text: { type: 'string' }, help: { type: 'boolean' } },
  allowPositionals: true,
});
const hosts = HOSTS.filter((name) => values.in.split(',').includes(name));
if (values.help || hosts.length < values.in.split(',').length || positionals.some((name) => !(name in PARTS))) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}
const source = values.text && readFileSync(values.text, 'utf8');
const library = createLibrary(source);
const parts = Object.entries(PARTS).filter(([name, { isOptional }]) =>
  positionals.length ? positionals.includes(name) : !isOptional,
);

console.log(`${cpus()[0].model}, ${cpus().length} cores; ${values.text ?? 'generated text'}`);
for (const hostName of parts.some(([, { once }]) => !once) ? hosts : []) {
  const host = await openHost(hostName);
  for (const [name, { about, inHost, once }] of parts) {
    if (!once) print(`${hostName} ${host.version}: ${about}`, await (inHost?.(host) ?? host.runPart(name, source)));
  }
  await host.close();
}
for (const [, { about, once }] of parts) if (once) print(about, await once());

/** @param {import('./hosts.js').Host} host */
async function timeColdStarts(host) {
  const [text] = library(700, 1);
  const peers = Object.keys(PEERS).filter((name) => host.name === 'node' || !PEERS[name].needsNode);
  const lanes = ['nextsum', ...peers].map((name) => ({ name, times: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < COLD_STARTS; round++) {
    for (const { name, times } of lanes) times.push(await host.startCold(name, text));
  }
  return [Object.fromEntries(lanes.map(({ name, times }) => [name, median(times)]))];
}

function timeNative() {
  return timeWorkloads(library, (calls) => {
    return median(performNatively(calls, ['--release']).map(({ milliseconds }) => milliseconds));
  });
}

async function timeNeural() {
  const [{ summarize }, { load, weightBytes }] = await Promise.all([import('nextsum'), import('./neural/index.js')]);
  const [articles, papers] = [library(700, 15), library(7000, 3)];
  /** @param {string} System @param {(text: string) => unknown} ms @param {number} bytes */
  const time = async (System, ms, bytes) => ({
    System,
    '700 words': (await race({ ms }, articles)).ms,
    '7,000 words': (await race({ ms }, papers)).ms,
    'Weights, kB': bytes / 1000,
  });
  // They do not take turns, since MiniLM's threads keep every core busy for a while after a call.
  const ours = await time('nextsum', summarize, readFileSync('models/nextsum.model').length);
  return [ours, await time('MiniLM', await load(), weightBytes())];
}

function timeCommandLine() {
  const script = "console.log(require('nextsum').summarize(fs.readFileSync(0, 'utf8')).text)";
  const commands = {
    nextsum: ['pkg/cli.cjs'],
    'A script that calls summarize': ['-e', script],
    'Node alone': ['-e', ''],
  };
  return [700, 70_000].map((words) => {
    const inputs = library(words, COLD_STARTS);
    const times = Object.entries(commands).map(([name, args]) => {
      const each = inputs.map((input) => {
        const start = performance.now();
        run('node', args, name === 'Node alone' ? {} : { input });
        return performance.now() - start;
      });
      return [name, median(each)];
    });
    return { Words: String(words), ...Object.fromEntries(times) };
  });
}

/** @param {string} title @param {Row[]} rows */
function print(title, rows) {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  /** @param {string | number} [cell] */
  const show = (cell = '') => (typeof cell === 'number' ? Number(cell.toPrecision(3)) : cell);
  const lines = [columns, columns.map(() => '---'), ...rows.map((row) => columns.map((name) => show(row[name])))];
  console.log(`\n${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
