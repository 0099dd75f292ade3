// `./build.sh demo`: serves the page, with nothing but Node and the built pkg/.

import { READER_VERSIONS, readerFiles } from './readers.js';
import { serve } from './server.js';
import { pageFiles, withOfflineList } from './site.js';

const DEFAULT_PORT = 4818;

const readPage = async () => withOfflineList(await pageFiles(), READER_VERSIONS);

/** @param {Error} error */
function doWithoutReaders(error) {
  console.error(
    `${error.message}\nPDF and Word files will not open until npm can fetch their readers. All else works.`,
  );
  return new Map();
}

try {
  const { PORT } = process.env;
  if (PORT && !(/^\d+$/.test(PORT) && Number(PORT) < 65536)) {
    throw new Error(`PORT must be a number from 0 to 65535, not "${PORT}".`);
  }
  let page = await readPage();
  /** @type {Promise<import('./site.js').Files> | undefined} */
  let readers = undefined;
  const find = async (/** @type {string} */ path) => {
    if (path.startsWith('vendor/')) return (await readers)?.get(path);
    // So that a reload shows edits to www/.
    if (path === 'index.html') page = await readPage();
    return page.get(path);
  };
  const { url } = await serve(find, { port: Number(PORT || DEFAULT_PORT) });
  console.log(`The NextSum demo is at ${url}`);
  readers = readerFiles().catch(doWithoutReaders);
} catch (error) {
  const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
  const remedy =
    code === 'EADDRINUSE' ? 'Set PORT to a free port.' : code === 'ENOENT' ? 'Run ./build.sh build first.' : '';
  console.error(`The demo could not start: ${message}\n${remedy}`.trim());
  process.exitCode = 1;
}
