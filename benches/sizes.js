import { readFileSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { ROOT } from '../tests/support/server.js';

const BUNDLES = {
  nextsum: ['nextsum'],
  'nextsum/slim, without its wasm': ['nextsum/slim'],
  'nextsum/worker': ['nextsum/worker'],
  'nextsum/dom': ['nextsum/dom'],
  'nextsum/summarizer': ['nextsum/summarizer'],
  'ts-textrank': ['ts-textrank'],
  'lexrank.js': ['lexrank.js'],
  'wink-nlp with its model': ['wink-nlp', 'wink-eng-lite-web-model'],
};

/** What a page downloads: files as they are, and packages as minified bundles. */
export function measureSizes() {
  const files = ['pkg/nextsum.wasm', 'models/nextsum.model'].map((path) => row(path, readFileSync(ROOT + path)));
  const bundles = Object.entries(BUNDLES).map(([name, packages]) => {
    const contents = packages.map((each, at) => `export * as part${at} from '${each}';`).join('');
    const stdin = { contents, resolveDir: name.startsWith('nextsum') ? ROOT : `${ROOT}benches/peers` };
    return row(
      name,
      buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false }).outputFiles[0].contents,
    );
  });
  return [...files, ...bundles];
}

/** @param {string} name @param {Uint8Array} bytes */
function row(name, bytes) {
  const [Raw, Gzip, Brotli] = [bytes, gzipSync(bytes, { level: 9 }), brotliCompressSync(bytes)].map(
    ({ length }) => length / 1000,
  );
  return { File: name, Raw, Gzip, Brotli };
}
