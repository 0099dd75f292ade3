// A static file server on the loopback interface.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout. */
export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.wasm': 'application/wasm' };
const BLANK_PAGE = '<!doctype html><html lang="en"><title>Test</title><body></body></html>';

/**
 * Serves `folder`, with a blank page at `/`. `pages` adds files by their path, and `headers` go with every response.
 * @param {string} [folder]
 * @param {{ pages?: Record<string, string | Uint8Array>, headers?: Record<string, string> }} [settings]
 */
export async function serve(folder = ROOT, { pages = {}, headers = {} } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    try {
      const body = pages[pathname] ?? (pathname === '/' ? BLANK_PAGE : await readFile(join(folder, pathname)));
      const type = TYPES[extname(pathname) || '.html'] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, ...headers }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}
