// pdf.js and mammoth, which the site serves from its own origin. They come from npm, at package.json's versions.

import { exec } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';

import { ROOT, filesIn } from './site.js';

const NAMES = ['pdfjs-dist', 'mammoth'];
const FETCH_LIMIT_MS = 180_000;

/** The legacy build of pdf.js serves older browsers too. It is renamed because not every host knows `.mjs`. */
const SOURCES = {
  'vendor/pdfjs/pdf.js': 'pdfjs-dist/legacy/build/pdf.min.mjs',
  'vendor/pdfjs/pdf.worker.js': 'pdfjs-dist/legacy/build/pdf.worker.min.mjs',
  'vendor/pdfjs/LICENSE': 'pdfjs-dist/LICENSE',
  'vendor/mammoth/mammoth.js': 'mammoth/mammoth.browser.min.js',
  'vendor/mammoth/LICENSE': 'mammoth/LICENSE',
};

/** @param {string} folder */
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

const pinned = Object.fromEntries(NAMES.map((name) => [name, manifestIn(ROOT).devDependencies[name]]));

export const READER_VERSIONS = NAMES.map((name) => `${name}@${pinned[name]}`);

/** @param {string} modules */
const hasReaders = (modules) =>
  Object.values(SOURCES).every((source) => existsSync(join(modules, source))) &&
  NAMES.every((name) => manifestIn(join(modules, name)).version === pinned[name]);

/** The folder that has both. Without the project's own `npm ci`, which is far larger, just these two are fetched. */
async function modulesFolder() {
  const aside = join(ROOT, 'target/demo-readers');
  const found = [ROOT, aside].map((folder) => join(folder, 'node_modules')).find(hasReaders);
  if (found) return found;
  console.error(`Fetching ${READER_VERSIONS.join(' and ')} with npm, to read PDF and Word files.`);
  await mkdir(aside, { recursive: true });
  await writeFile(join(aside, 'package.json'), JSON.stringify({ private: true, dependencies: pinned }));
  const command = 'npm install --ignore-scripts --omit=optional --no-audit --no-fund --loglevel=error';
  await promisify(exec)(command, { cwd: aside, timeout: FETCH_LIMIT_MS });
  return join(aside, 'node_modules');
}

/** @returns {Promise<import('./site.js').Files>} */
export async function readerFiles() {
  const modules = await modulesFolder();
  const files = new Map();
  for (const [path, source] of Object.entries(SOURCES)) files.set(path, await readFile(join(modules, source)));
  // Many Chinese, Japanese and Korean PDFs have no text without one of these tables.
  for (const [name, table] of await filesIn(join(modules, 'pdfjs-dist/cmaps'))) {
    files.set(`vendor/pdfjs/cmaps/${name}`, table);
  }
  return files;
}
