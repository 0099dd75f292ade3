import { run, scratchFolder } from './shell.js';

const imports = {
  nextsum: '/node_modules/nextsum/pkg/index.js',
  'nextsum/nextsum.wasm': '/node_modules/nextsum/pkg/nextsum.wasm',
  ...Object.fromEntries(
    ['dom', 'files', 'slim', 'summarizer', 'worker'].map((name) => [
      `nextsum/${name}`,
      `/node_modules/nextsum/pkg/${name}.js`,
    ]),
  ),
};

/** Lets a page that is served from such a project import the package by name. */
export const IMPORT_MAP = `<script type="importmap">${JSON.stringify({ imports })}</script>`;

/**
 * A user's project outside the checkout, with `files` in it and the package installed from its tarball.
 * @param {Record<string, string | Uint8Array>} [files]
 */
export function createConsumer(files = {}) {
  const folder = scratchFolder({ 'package.json': '{ "private": true, "type": "module" }', ...files });
  const tarball = run('npm', ['pack', '--silent', '--pack-destination', folder]).trim();
  run('npm', ['install', '--offline', '--no-audit', '--no-fund', `./${tarball}`], { cwd: folder });
  return folder;
}
