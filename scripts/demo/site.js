// The files of the demo site: www/ as it is, beside the part of pkg/ that it uses. Nothing is bundled or compiled.

import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtemp, readFile, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

/** @typedef {Map<string, Buffer>} Files By their path in the site. */

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string | Buffer} content */
export const fingerprint = (content) => createHash('sha256').update(content).digest('hex').slice(0, 16);

/**
 * @param {string} folder
 * @returns {Promise<Files>}
 */
export async function filesIn(folder) {
  const files = new Map();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile() && !entry.name.startsWith('.')) {
      files.set(relative(folder, path).replaceAll(sep, '/'), await readFile(path));
    }
  }
  return files;
}

/** The page, without its service worker's list or its readers. */
export async function pageFiles() {
  const files = await filesIn(join(ROOT, 'www'));
  for (const path of ['tsconfig.workers.json', 'pkg/worker.d.ts', 'pkg/files.d.ts']) files.delete(path);
  // The worker starts from thread.js only where the host's own security policy refuses a blob.
  for (const path of ['pkg/worker.js', 'pkg/core.js', 'pkg/thread.js', 'pkg/files.js']) {
    files.set(path, await readFile(join(ROOT, path)));
  }
  return files;
}

/**
 * The readers of PDF, Word and mail, which the page fetches only when a file needs one.
 * @returns {Promise<Files>}
 */
export async function readerFiles() {
  const files = await filesIn(join(ROOT, 'pkg/files'));
  return new Map([...files].map(([name, content]) => [`pkg/files/${name}`, content]));
}

/** Where the site keeps the package, for the `npm install` that the page shows. */
export const TARBALL = 'nextsum.tgz';

/** The package, as `npm pack` makes it. */
export async function tarball() {
  const folder = await mkdtemp(join(tmpdir(), 'nextsum-pack-'));
  try {
    await promisify(execFile)('npm', ['pack', '--ignore-scripts', '--pack-destination', folder], { cwd: ROOT });
    const [name] = await readdir(folder);
    return await readFile(join(folder, name));
  } finally {
    await rm(folder, { recursive: true });
  }
}

/**
 * Tells the service worker what to keep for offline use.
 * @param {Files} page
 * @param {Files} readers
 * @returns {Files}
 */
export function withOfflineList(page, readers) {
  const kept = [...page].filter(([path]) => path !== 'service-worker.js').sort(([a], [b]) => (a < b ? -1 : 1));
  const site = {
    version: fingerprint(kept.map(([path, content]) => path + fingerprint(content)).join()),
    readers: fingerprint([...readers.values()].map(fingerprint).sort().join()),
    // Some hosts redirect index.html to its folder, and a redirect cannot be served from a cache.
    files: kept.map(([path]) => (path === 'index.html' ? './' : path)),
    readerFiles: [...readers.keys()].filter((path) => path.endsWith('.js')).sort(),
  };
  const source = String(page.get('service-worker.js'));
  const filled = source.replace(/^const SITE = .*$/m, () => `const SITE = ${JSON.stringify(site)};`);
  return new Map(page).set('service-worker.js', Buffer.from(filled));
}
