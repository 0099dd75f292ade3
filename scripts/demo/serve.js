// `./build.sh demo`: serves the page, with nothing but Node and the built pkg/.

import { serve } from './server.js';
import { TARBALL, pageFiles, readerFiles, tarball, withOfflineList } from './site.js';

const DEFAULT_PORT = 4818;

async function readSite() {
  const readers = await readerFiles();
  return new Map([...withOfflineList(await pageFiles(), readers), ...readers]);
}

try {
  const { PORT } = process.env;
  if (PORT && !(/^\d+$/.test(PORT) && Number(PORT) < 65536)) {
    throw new Error(`PORT must be a number from 0 to 65535, not "${PORT}".`);
  }
  let site = await readSite();
  const find = async (/** @type {string} */ path) => {
    if (path === TARBALL) return tarball();
    // So that a reload shows edits to www/.
    if (path === 'index.html') site = await readSite();
    return site.get(path);
  };
  const { url } = await serve(find, { port: Number(PORT || DEFAULT_PORT) });
  console.log(`The NextSum demo is at ${url}`);
} catch (error) {
  const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
  const remedy =
    code === 'EADDRINUSE' ? 'Set PORT to a free port.' : code === 'ENOENT' ? 'Run ./build.sh build first.' : '';
  console.error(`The demo could not start: ${message}\n${remedy}`.trim());
  process.exitCode = 1;
}
