// bundle.js OUT: turns src/js, the bindings and OUT/nextsum.wasm into the package's JavaScript and types.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import * as esbuild from 'esbuild';
import { bundleReaders, readersIn } from './readers.js';

const out = resolve(process.argv[2]);

/** Entries that stand on `core.ts` and are otherwise the same everywhere. */
const ENTRIES = ['index', 'dom', 'summarizer'];

/** How each kind of consumer gets its wasm, and the ending of the files built for it. */
const FLAVOURS = {
  esm: { ending: '.js', module: 'embedded' },
  node: { ending: '.node.js', module: 'file' },
  cjs: { ending: '.cjs', module: 'file' },
  workerd: { ending: '.workerd.js', module: 'imported' },
};

/**
 * Bundles one source file, leaving its imports of `core.js` to the flavour's own.
 * @param {string} source a path within src/js, without its ending
 * @param {{ ending: string, module?: string, spawn?: string } & Pick<esbuild.BuildOptions, 'define' | 'format' | 'minify'>} flavour
 */
async function bundle(source, { ending, module = 'given', spawn = 'web', define = {}, ...overrides }) {
  const isCommonJs = ending === '.cjs';
  const { outputFiles } = await esbuild.build({
    entryPoints: [`src/js/${source}.ts`],
    bundle: true,
    write: false,
    format: isCommonJs ? 'cjs' : 'esm',
    platform: isCommonJs ? 'node' : 'neutral',
    target: 'es2022',
    define: isCommonJs ? { ...define, 'import.meta': 'importMeta' } : define,
    external: ['node:*', './nextsum.wasm'],
    inject: isCommonJs ? ['src/js/commonjs.ts'] : [],
    alias: {
      '#bindings': './target/bindings/nextsum.js',
      '#module': `./src/js/module/${module}.ts`,
      '#spawn': `./src/js/worker/spawn-${spawn}.ts`,
    },
    plugins: [
      readersIn('./files'),
      {
        name: 'shared core',
        setup: (build) =>
          build.onResolve({ filter: /\/core\.js$/ }, () => ({ path: `./core${ending}`, external: true })),
      },
    ],
    ...overrides,
  });
  return outputFiles[0].text.replace('REQUIRE_EMBEDDED_CORE', 'require("./core.js")');
}

/** @param {string} name @param {string} text */
function write(name, text) {
  const path = join(out, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}

/** The wasm as text, in three sections: what comes before the weights, the weights, and what comes after. */
async function encodeWasm() {
  const source = await bundle('module/ascii', { ending: '.js' });
  /** @type {typeof import('../src/js/module/ascii.js')} */
  const { encode } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const [wasm, model] = [join(out, 'nextsum.wasm'), 'models/nextsum.model'].map((path) => readFileSync(path));
  const start = Math.max(wasm.indexOf(model), 0);
  const bounds = [0, start, start + model.length];
  return bounds.map((from, at) => encode(wasm.subarray(from, bounds[at + 1])));
}

async function writeScripts() {
  const define = { WASM_SECTIONS: JSON.stringify(await encodeWasm()) };
  for (const flavour of Object.values(FLAVOURS)) {
    write(`core${flavour.ending}`, await bundle('core', { ...flavour, define }));
    for (const entry of ENTRIES) write(entry + flavour.ending, await bundle(entry, flavour));
  }
  for (const entry of ['slim', 'files']) {
    for (const ending of ['.js', '.cjs']) write(entry + ending, await bundle(entry, { ending }));
  }
  for (const [name, text] of await bundleReaders()) write(`files/${name}`, text);
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  write('cli.cjs', await bundle('cli', { ending: '.cjs', define: { VERSION: JSON.stringify(version) } }));

  const webThread = await bundle('worker/thread-web', { ending: '.js', format: 'iife', minify: true });
  const nodeThread = await bundle('worker/thread-node', { ending: '.js', format: 'cjs', minify: true });
  const web = { spawn: 'web', define: { THREAD_SOURCE: JSON.stringify(webThread) } };
  const node = { spawn: 'node', define: { THREAD_SOURCE: JSON.stringify(nodeThread) } };
  write('thread.js', webThread);
  write('worker.js', await bundle('worker', { ending: '.js', ...web }));
  write('worker.threads.js', await bundle('worker', { ending: '.js', ...node }));
  write('worker.node.js', await bundle('worker', { ending: '.node.js', ...node }));
  write('worker.cjs', await bundle('worker', { ending: '.cjs', ...node }));
}

/** Copies the declarations that the entries reach, once for `import` and once for `require`. */
function writeTypes() {
  const names = new Set([...ENTRIES, 'slim', 'worker', 'files']);
  for (const name of names) {
    // The core also exports the engine, which is no part of the interface.
    const text = readFileSync(`target/declarations/${name}.d.ts`, 'utf8').replaceAll('./core.js', './functions.js');
    for (const [path] of text.matchAll(/(?<=')\.\/.*(?=\.js')/g)) names.add(posix.join(name, '..', path));
    write(`types/${name}.d.ts`, text);
    write(`types/${name}.d.cts`, text.replaceAll(".js'", ".cjs'"));
  }
}

await writeScripts();
writeTypes();
