// A static server like the hosts that the demo is meant for: gzip, ETags, and nothing else.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';

import { fingerprint } from './site.js';

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.md': 'text/markdown; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/** @type {Map<string, Buffer>} By ETag. */
const gzipped = new Map();

/**
 * Serves on 127.0.0.1. A request's path is only ever looked up among the site's files, and never on the disk.
 * @param {(path: string) => Promise<Buffer | undefined> | Buffer | undefined} find
 * @param {{ port?: number, base?: string }} settings `base` starts and ends with a slash.
 */
export async function serve(find, { port = 0, base = '/' } = {}) {
  /** @type {(request: import('node:http').IncomingMessage, response: import('node:http').ServerResponse) => Promise<unknown>} */
  async function answer({ url = '', headers }, response) {
    const [asked = ''] = url.split('?');
    const path = asked.slice(base.length) || 'index.html';
    const content = asked.startsWith(base) ? await find(path) : undefined;
    if (!content) return response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');

    const etag = `W/"${fingerprint(content)}"`;
    response.setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream');
    response.setHeader('Cache-Control', 'no-cache').setHeader('ETag', etag).setHeader('Vary', 'Accept-Encoding');
    if (headers['if-none-match'] === etag) return response.writeHead(304).end();
    if (!headers['accept-encoding']?.includes('gzip')) return response.end(content);
    if (!gzipped.has(etag)) gzipped.set(etag, gzipSync(content));
    return response.setHeader('Content-Encoding', 'gzip').end(gzipped.get(etag));
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error) => {
      console.error(String(error));
      response.writeHead(500).end();
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
